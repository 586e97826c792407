/** Where the person was in each activity's run, and which layers they had chosen. */

/** @import {Board} from "./board.js" */
/** @import {Answer, View} from "./types.js" */

export class Memory {
  /** @type {{view: View, part: string} | null} Where to note how the run is being looked at. */
  place = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /**
   * Look at an activity as the person last did.
   * @param {Answer} answer
   */
  recall({ activity, address, show }) {
    const { player, legend, client } = this.board;
    const [view, part] = [client.work.view(activity), address.part ?? ""];
    const last = view.steps[part];
    this.place = { view, part };
    legend.chosen = view.layers;
    player.futureHidden = view.hideFuture;
    player.open(show.opens_at);
    if (last && (last.counting ?? show.counting) === show.counting)
      player.go(last.step ?? (view.hideFuture ? 0 : show.steps));
  }

  note() {
    if (!this.place) return;
    const [{ player, show, client, trainedOn }, { view, part }] = [this.board, this.place];
    view.steps[part] = { step: player.place, counting: show?.counting };
    Object.assign(view, { hideFuture: player.futureHidden, points: trainedOn });
    client.work.preferences.speed = player.chosenSpeed;
  }
}
