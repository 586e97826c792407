import { back, end, pause, play, start, step } from "../commands/playing.ts";
import { CommandButton } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import { advice } from "../state/advice.ts";
import { length, player, playing, position } from "../state/playback.ts";
import { locked } from "../state/screen.ts";
import { client } from "../state/session.ts";
import { editingLocked } from "../state/tools.ts";
import { t } from "../text/labels.ts";
import { Icon } from "../controls/Icon.tsx";

export function Playback() {
  const inviting = advice.value === "replay" && length.value > 0 && !editingLocked.value;
  const action = playing.value ? "pause" : "play";
  const bar = classes({ "bar playback": true, idle: !length.value });
  return (
    <div class={bar} hidden={locked.value} onPointerEnter={() => client.fetchRest()}>
      <div class="group">
        <CommandButton command={start} bare />
        <CommandButton command={back} bare />
        <button
          type="button"
          class={classes({ play: true, inviting })}
          onClick={() => (player.playing ? pause : play).run()}
        >
          <Icon shape={action} />
          {t(action)}
        </button>
        <CommandButton command={step} />
        <CommandButton command={end} bare />
      </div>
      <Scrubber />
    </div>
  );
}

function Scrubber() {
  const { first, last, step } = position.value;
  const go = ({ currentTarget }: { currentTarget: HTMLInputElement }) => player.go(currentTarget.valueAsNumber);
  return <input type="range" aria-label={t("position")} min={first} max={last} value={step} onInput={go} />;
}
