// The values of a game's positions, worked out one by one, from the present position back.
import { ask, isCancelled } from "./engine.js";
import { causeOf } from "./notices.js";
import { gameOf, isSameGame } from "./place.js";

/** @import { Place } from "./place.js" */
/** @import { Game, Value } from "./types.js" */

/** After a reload, the values of so many earlier positions are worked out again. */
const VALUES_RECALLED = 40;
export const EFFORT = { earlier: 5, usual: 30, hard: 2000 };

/** Sends "change" when it knows more. */
export class Values extends EventTarget {
  /** Of the position after so many moves. @type {((Value & { effort: number }) | undefined)[]} */
  known = [];
  /** Why the present position has none. */
  trouble = "";

  /** The game that `known` is about, with the moves that were taken back. @type {Game} */
  #game = { start: "", moves: [] };
  /** @type {Game | null} */
  #asked = null;
  #working = new AbortController();

  /** @param {Place} place */
  follow(place) {
    const differs = this.#game.moves.findIndex((name, index) => name !== place.moves[index]);
    const shared = differs < 0 ? this.#game.moves.length : differs;
    this.known.splice(this.#game.start === place.start ? shared + 1 : 0);
    this.#game = place;
    if (this.#asked && isSameGame(this.#asked, gameOf(place))) return;
    this.#working.abort();
    this.#asked = null;
    this.trouble = "";
    // The computer's reply is about to make this another position.
    if (!place.reply) void this.workOut(place, EFFORT.usual);
  }

  /** The number of the move, among the first `made`, after which Red's win was gone; or 0. @param {number} made */
  winLostAt(made) {
    const known = this.known.slice(0, made + 1);
    return Math.max(
      0,
      known.findIndex((value, count) => value?.kind === "none" && known[count - 1]?.atMost),
    );
  }

  /** @param {Place} place @param {number} wanted  The effort for its present position. */
  async workOut(place, wanted) {
    const { start, moves, made } = place;
    this.#working.abort();
    const { signal } = (this.#working = new AbortController());
    this.#asked = gameOf(place);
    this.trouble = "";
    try {
      for (let count = made; count >= Math.max(0, made - VALUES_RECALLED); --count) {
        const effort = count === made ? wanted : EFFORT.earlier;
        const old = this.known[count];
        if (old && (old.kind !== "bounds" || old.effort >= effort)) continue;
        this.known[count] = undefined;
        this.dispatchEvent(new Event("change"));
        const fields = { start, moves: moves.slice(0, count), effort: String(effort) };
        this.known[count] = { ...(await ask("value", fields, "Working out the value", signal)), effort };
      }
    } catch (error) {
      if (signal.aborted) return;
      this.trouble = isCancelled(error) ? "Cancelled." : `No value was found: ${causeOf(error)}`;
    }
    this.dispatchEvent(new Event("change"));
  }
}
