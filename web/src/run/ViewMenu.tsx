/** The View menu: how the run is played and drawn. None of it is work, so none of it is undone. */

import { Switch } from "../controls/choices.tsx";
import { Menu } from "../controls/Menu.tsx";
import type { Layer } from "../messages.ts";
import { futureHidden, player, speed, wantsHolds } from "../state/playback.ts";
import { SPEEDS } from "../state/player.ts";
import { prefer } from "../state/session.ts";
import { wholeNumbers } from "../state/tools.ts";
import { t } from "../text/labels.ts";
import { LayerSwitches } from "./Legend.tsx";

export function ViewMenu({ layers }: { layers: Layer[] }) {
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => prefer({ speed: +currentTarget.value });
  return (
    <Menu label={t("view")} class="view">
      <label class="group">
        {t("speed")}
        <select aria-label={t("speed")} value={speed.value} onChange={choose}>
          {SPEEDS.map((times) => <option key={times} value={times}>{times}×</option>)}
        </select>
      </label>
      <Switch label={t("hold")} value={!!wantsHolds.value} onChange={(hold) => prefer({ hold })} />
      <Switch label={t("hideFuture")} value={futureHidden.value} onChange={(hide) => player.hideFuture(hide)} />
      <Switch label={t("whole")} value={!!wholeNumbers.value} onChange={(whole) => prefer({ whole })} class="whole" />
      <h3>{t("shown")}</h3>
      <LayerSwitches layers={layers} role="group" aria-label={t("shown")} />
    </Menu>
  );
}
