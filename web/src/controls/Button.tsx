import type { ButtonHTMLAttributes } from "preact";
import { type Command, isEnabled } from "../commands/command.ts";
import { t } from "../text/labels.ts";
import { Icon, type Shape } from "./Icon.tsx";

type Look = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick" | "icon" | "command" | "name"> & {
  icon?: Shape;
  colour?: string;
  /** Its name is read out, but not shown. */
  bare?: boolean;
};

/** `single` is for what must not happen twice at a double click, such as removing a row. */
type Props = Look & { name: string; onPress: () => unknown; single?: boolean };

export function Button({ name, icon, colour, bare, single, onPress, children, ...rest }: Props) {
  const press = ({ detail }: MouseEvent) => (single && detail > 1) || onPress();
  return (
    <button type="button" aria-label={name} title={bare ? name : undefined} onClick={press} {...rest}>
      {icon && <Icon shape={icon} colour={colour} />}
      {!bare && <span>{name}</span>}
      {children}
    </button>
  );
}

export function CommandButton({ command, ...rest }: Look & { command: Command }) {
  const { label, icon, single, run } = command;
  // The screen may be a frame behind, so the condition is asked again.
  const press = () => isEnabled(command) && run();
  return (
    <Button
      name={t(label)}
      icon={icon}
      single={single}
      disabled={!isEnabled(command)}
      onPress={press}
      {...rest}
    />
  );
}

export function CommandBar({ commands }: { commands: Command[] }) {
  return <div class="bar controls">{commands.map((each) => <CommandButton key={each.label} command={each} />)}</div>;
}
