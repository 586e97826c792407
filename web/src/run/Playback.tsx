import { back, end, pause, play, start, step } from "../commands/playing.ts";
import { CommandButton } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import { futureHidden, length, player, playing, position, urgesPlay } from "../state/playback.ts";
import { locked } from "../state/screen.ts";
import { client } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { Icon } from "../controls/Icon.tsx";

export function Playback() {
  const action = playing.value ? "pause" : "play";
  const bar = classes({ "bar playback": true, idle: !length.value, locked: locked.value });
  return (
    <div class={bar} onPointerEnter={() => client.fetchRest()}>
      <div class="group">
        <button
          type="button"
          class={classes({ play: true, primary: urgesPlay.value })}
          onClick={() => (player.playing ? pause : play).run()}
        >
          <Icon shape={action} />
          {t(action)}
        </button>
        <CommandButton command={start} bare />
        <CommandButton command={back} bare />
        <CommandButton command={step} class="forward" />
        <CommandButton command={end} bare />
      </div>
      <Scrubber />
    </div>
  );
}

function Scrubber() {
  const { first, last, step } = position.value;
  const go = ({ currentTarget }: { currentTarget: HTMLInputElement }) => player.go(currentTarget.valueAsNumber);

  return (
    <>
      <input
        type="range"
        style={{ "--done": (step - first) / (last - first || 1) }}
        aria-label={t("position")}
        min={first}
        max={last}
        value={step}
        onInput={go}
      />
      <span class="count" style={{ "--digits": String(last).length }} aria-hidden>
        {futureHidden.value ? step : `${step} / ${last}`}
      </span>
    </>
  );
}
