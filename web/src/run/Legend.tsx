import type { HTMLAttributes } from "preact";
import { Button } from "../controls/Button.tsx";
import { Icon, readSwatch } from "../controls/Icon.tsx";
import type { Layer } from "../messages.ts";
import { isShown, labelled, toggleLayer } from "../state/layers.ts";
import { t } from "../text/labels.ts";

/** The key to the layers that are on show. */
export function Key({ layers }: { layers: Layer[] }) {
  return (
    <div class="legend">
      {labelled(layers.filter((layer) => !layer.quiet && isShown(layer))).map(({ name, label, swatch }) => (
        <span key={name}>
          <Icon {...readSwatch(swatch)} />
          {label}
        </span>
      ))}
    </div>
  );
}

/** A button for each layer, which hides or reveals it. */
export function LayerSwitches({ layers, ...rest }: HTMLAttributes<HTMLDivElement> & { layers: Layer[] }) {
  return (
    <div class="legend" {...rest}>
      {labelled(layers).map((layer) => {
        const { shape, colour } = readSwatch(layer.swatch);
        const look = { name: layer.label, icon: shape, colour, title: t("legend") };
        return <Button key={layer.name} {...look} aria-pressed={isShown(layer)} onPress={() => toggleLayer(layer)} />;
      })}
    </div>
  );
}
