// The game on the page: its moves, their values, and its place in the browser's history.
import { Board } from "./board.js";
import { showChoices, showCountdown, showMoves, showTree, showValue } from "./panels.js";
import { SceneryLoader } from "./scenery.js";
import { ask, isCancelled } from "./server.js";
import { byId, field, shortened } from "./text.js";

/** @import { Game, Opened, State, Value } from "./types.js" */
/** @typedef {Game & { made: number, guide: number }} Place  `moves` includes those taken back. */

/** Browsers refuse much longer addresses. A longer game is kept in the history entry alone. */
const LONGEST_ADDRESS = 500_000;
/** After a reload, the values of so many earlier positions are worked out again. */
const VALUES_RECALLED = 40;

/** @param {string} text */
export function tell(text, isError = false) {
  byId("message-text").textContent = text;
  byId("message").className = isError ? "error" : "";
  byId("message").hidden = !text;
}

/** Runs what the user asked for, and shows why it failed if it does. @param {() => unknown} action */
export async function attempt(action) {
  tell("");
  try {
    await action();
  } catch (error) {
    if (!isCancelled(error)) tell(error instanceof Error ? error.message : String(error), true);
  }
}

/** Sends "change" when it has shown a position. */
export class Session extends EventTarget {
  board = new Board();
  scenery = new SceneryLoader(this.board);
  /** @type {Place} */
  place = { start: "", moves: [], made: 0, guide: 0 };
  /** @type {State | null} */
  state = null;

  /** Of the position after so many moves. @type {(Value | undefined)[]} */
  #values = [];
  #turn = new AbortController();
  #valuing = new AbortController();
  #saveTimer = 0;

  constructor() {
    super();
    this.board.onViewChange = () => {
      void this.scenery.update();
      clearTimeout(this.#saveTimer);
      this.#saveTimer = window.setTimeout(() => this.state && this.#remember("replaceState"), 400);
    };
    addEventListener("popstate", () => attempt(() => this.restore()));
  }

  /** What a request needs to know. @returns {Game} */
  get game() {
    return { start: this.place.start, moves: this.place.moves.slice(0, this.place.made) };
  }

  /** @param {string} side */
  plays(side) {
    return [side, "both"].includes(field("side").value);
  }

  /** Stops whatever is being played, and gives the signal for what comes next. */
  takeOver() {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.board.interrupt();
    if (this.board.picture.trail && this.state) this.#refreshMarks(this.state);
    return this.#turn.signal;
  }

  /** @param {import("./server.js").Fields} source @param {number} guide  The step of the guided start, or 0. */
  async open(source, guide = 0) {
    const signal = this.takeOver();
    field("ordinal").value = source.kind === "ordinal" ? String(source.text) : "";
    await this.begin(await ask("open", source, "Building the position", signal), { guide });
  }

  /** @param {Opened} opened @param {Partial<Place>} changes */
  async begin({ start, moves, warnings }, changes = {}) {
    const place = { start, moves, made: moves.length, guide: 0, ...changes };
    await this.#enter(place, this.takeOver(), this.state ? "pushState" : "replaceState", () =>
      this.board.jumpToAction(),
    );
    tell(warnings.join("\n"));
  }

  /** @param {string} line  Of a position file. */
  async edit(line) {
    const signal = this.takeOver();
    /** @type {Opened} */
    const { start } = await ask("edit", { ...this.game, text: line }, "Editing", signal);
    await this.#enter({ start, moves: [], made: 0, guide: 0 }, signal, "pushState");
  }

  /** @param {number} made */
  async goTo(made) {
    await this.#enter({ ...this.place, made }, this.takeOver(), "pushState");
    await this.board.follow(true);
  }

  /** Back to the player's last turn. */
  undo() {
    const steps = this.state && field("side").value === this.state.turn ? 2 : 1;
    return this.goTo(Math.max(0, this.place.made - steps));
  }

  /** The next of the moves that were taken back. */
  async redo() {
    await this.#advance(this.place.moves, this.takeOver(), "pushState");
  }

  /**
   * Makes a move, and the computer's replies.
   * @param {import("./server.js").Fields} wish  A move's text or squares; with neither, the best move known.
   * @param {() => boolean} goesOn  Whether the computer plays the user's side too.
   */
  async move(wish, goesOn = () => false) {
    const signal = this.takeOver();
    for (let isFirst = true; ; isFirst = false) {
      const { game } = this;
      /** @type {string} */
      const name = await ask("move", { ...game, ...(isFirst ? wish : {}) }, "Finding the move", signal);
      const state = await this.#advance(
        [...game.moves, name],
        signal,
        isFirst ? "pushState" : "replaceState",
      );
      if (state.over || (this.plays(state.turn) && !goesOn())) return;
    }
  }

  /** Reads the address, and says whether it holds a game. */
  async restore() {
    clearTimeout(this.#saveTimer);
    const saved = new URLSearchParams(location.hash.slice(1) || (history.state ?? ""));
    const start = saved.get("position");
    if (start === null) return false;
    const moves = saved.get("moves")?.split(";") ?? [];
    const made = Math.min(
      moves.length,
      Math.max(0, parseInt(saved.get("made") ?? String(moves.length)) || 0),
    );
    const side = saved.get("side") ?? "";
    field("side").value = ["Red", "both"].includes(side) ? side : "Black";
    await this.#enter(
      { start, moves, made, guide: Number(saved.get("guide")) },
      this.takeOver(),
      null,
      () => {
        if (!this.board.camera.restore(saved.get("view") ?? "")) this.board.jumpToAction();
      },
    );
    return true;
  }

  /** Shows the panels again, after a change that leaves the position alone. */
  refresh() {
    if (!this.state) return;
    this.#refreshMarks(this.state);
    this.#showPanels(this.state);
    this.#remember("replaceState");
  }

  /** Works out the value, then those of earlier positions that are missing. */
  async evaluate(effort = "30") {
    this.#valuing.abort();
    const { signal } = (this.#valuing = new AbortController());
    const { start, moves, made } = this.place;
    if (effort !== "30") this.#values[made] = undefined;
    this.#showValues();
    try {
      for (let count = made; count >= Math.max(0, made - VALUES_RECALLED); --count) {
        if (this.#values[count]) continue;
        const fields = { start, moves: moves.slice(0, count), effort: count === made ? effort : "5" };
        const value = await ask("value", fields, "Working out the value", signal);
        this.#values[count] = value;
        this.#showValues();
      }
    } catch (error) {
      if (signal.aborted) return;
      this.#showValues(
        isCancelled(error) ? "Cancelled." : `No value was found: ${/** @type {Error} */ (error).message}`,
      );
      field("harder").hidden = false;
    }
  }

  /** @param {string[]} moves @param {AbortSignal} signal @param {"pushState" | "replaceState"} entry */
  async #advance(moves, signal, entry) {
    const state = await this.#enter(
      { ...this.place, moves, made: this.place.made + 1 },
      signal,
      entry,
      undefined,
      true,
    );
    await this.board.follow(state.choices.filter((choice) => choice.offshoot).length > 2);
    signal.throwIfAborted();
    return state;
  }

  /**
   * Changes nothing unless the server accepts the game.
   * @param {Place} place @param {AbortSignal} signal @param {"pushState" | "replaceState" | null} entry
   * @param {() => void} [aim]  Sets the view.
   */
  async #enter(place, signal, entry, aim, isAnimated = false) {
    const game = { start: place.start, moves: place.moves.slice(0, place.made) };
    /** @type {State} */
    const state = await ask("state", game, "Finding the moves", signal);
    if (entry === "pushState") this.#remember("replaceState");
    if (isAnimated && state.last) await this.board.animate(state.last);
    signal.throwIfAborted();
    const old = this.place;
    const differs = old.moves.findIndex((name, index) => name !== place.moves[index]);
    this.#values.splice(old.start !== place.start ? 0 : differs < 0 ? old.moves.length + 1 : differs + 1);
    this.place = place;
    this.state = state;
    const { trail } = this.board.picture;
    this.board.show(state, this.plays(state.turn));
    // The moving piece stays in the air until the new pieces have come.
    const landed = this.board.picture.trail;
    if (isAnimated) this.board.picture.trail = trail;
    aim?.();
    if (entry) this.#remember(entry);
    void this.evaluate();
    this.#showPanels(state);
    const drawn = this.scenery.setGame(game);
    // A far move leaves the view zoomed out, where drawing may be slow. Play does not wait for that.
    if (this.scenery.kind === "pieces") await drawn;
    if (this.state === state) this.board.picture.trail = landed;
    this.board.redraw();
    return state;
  }

  /** @param {State} state */
  #refreshMarks(state) {
    const { rests } = this.board.picture;
    this.board.show(state, this.plays(state.turn));
    this.board.picture.rests = rests;
  }

  /** @param {State} state */
  #showPanels(state) {
    showChoices(state, ({ name }) => attempt(() => this.move({ text: name })), this.plays(state.turn));
    showTree(state);
    field("undo").disabled = this.place.made === 0;
    field("redo").disabled = this.place.made === this.place.moves.length;
    field("skip").hidden = !state.chain;
    field("skip").textContent = `Skip ${shortened(state.chain ?? "")} moves`;
    field("best").disabled = field("finish").disabled = state.over;
    field("best").textContent = this.plays(state.turn) ? "Best move" : `Let ${state.turn} move`;
    byId("typed").hidden =
      state.over || !this.plays(state.turn) || (state.complete && state.choices.length === 1);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} [pending] */
  #showValues(pending) {
    if (!this.state) return;
    const { moves, made } = this.place;
    const value = this.#values[made];
    showValue(value, this.state, pending);
    showCountdown(Array.from({ length: made + 1 }, (_, count) => this.#values[count]));
    showMoves(moves, made, this.state.firstTurn, this.#values, (count) => attempt(() => this.goTo(count)));
    field("harder").hidden = value?.kind !== "bounds";
  }

  /** @param {"pushState" | "replaceState"} entry */
  #remember(entry) {
    const { start, moves, made, guide } = this.place;
    const saved = new URLSearchParams({
      position: start,
      side: field("side").value,
      view: String(this.board.camera),
    });
    if (moves.length > 0) saved.set("moves", moves.join(";"));
    if (made < moves.length) saved.set("made", String(made));
    if (guide) saved.set("guide", String(guide));
    const text = saved.toString();
    if (text.length > LONGEST_ADDRESS) history[entry](text, "", "/");
    else history[entry](null, "", `#${text}`);
  }
}
