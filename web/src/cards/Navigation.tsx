import type { ComponentChildren, Ref } from "preact";
import { Button } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import { t } from "../text/labels.ts";
import type { Way } from "./navigation.ts";
import type { Dot } from "./progress.ts";

type Props = {
  can: (way: Way) => boolean;
  onTurn: (way: Way) => void;
  /** Whether Next is the thing to do. */
  urgesNext: boolean;
  nextRef?: Ref<HTMLButtonElement>;
  /** On a set's last card, Next gives way to this. */
  onFinish?: () => unknown;
  children: ComponentChildren;
};

export function Navigation({ can, onTurn, urgesNext, nextRef, onFinish, children }: Props) {
  const turning = (way: Way) => ({ name: t(way), disabled: !can(way), onPress: () => onTurn(way) });
  const onward = onFinish && !can("next") ? { name: t("finishSet"), onPress: onFinish } : turning("next");
  return (
    <nav class="navigation">
      <Button {...turning("previous")} icon="back" />
      <div class="dots">{children}</div>
      <Button {...onward} icon="step" class={classes({ next: true, primary: urgesNext })} ref={nextRef} />
    </nav>
  );
}

export function Dots({ dots, current, onGo }: { dots: Dot[]; current: number; onGo: (number: number) => void }) {
  return dots.map(({ title, look }, index) => {
    const number = index + 1;
    const name = t(title ? "cardNumber" : "exerciseNumber", { number, count: dots.length, title });
    const place = number === current ? "step" : undefined;
    return <Button key={number} name={name} bare class={look} aria-current={place} onPress={() => onGo(number)} />;
  });
}
