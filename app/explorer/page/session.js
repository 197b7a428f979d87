// The game on the page. It has one state, the place, which only commands replace. Commands run one at a time,
// in the order of the user's clicks, and wait for the engine alone. The controls are drawn from the place, and
// the board catches up with it in its own time, so that no animation can lose or hold up a click.
import { Board } from "./board.js";
import { ask } from "./engine.js";
import { tell } from "./notices.js";
import { sideAfter } from "./panels.js";
import { NOWHERE, beforeEdit, gameOf, placeText, readAddress, withGame, writeAddress } from "./place.js";
import { SceneryLoader } from "./scenery.js";
import { Stage } from "./stage.js";

/** @import { Fields } from "./engine.js" */
/** @import { Place } from "./place.js" */
/** @import { Shot } from "./stage.js" */
/** @import { Opened, PlayState } from "./types.js" */

/** A key that is held down asks for moves faster than they are made. */
const MOST_WAITING_MOVES = 12;
/** In playing out, a longer chain of relays is skipped. */
const LONGEST_PLAYED_CHAIN = 12n;
/** Milliseconds. Browsers refuse to rewrite the address much more often. */
const ADDRESS_DELAY = 250;

/** Sends "change" whenever the place, or what the computer is doing, has changed. */
export class Session extends EventTarget {
  board = new Board();
  stage = new Stage(this.board);
  scenery = new SceneryLoader(this.board);
  place = NOWHERE;
  /** The engine's account of the place's position. @type {PlayState | null} */
  state = null;
  isPlayingOut = false;

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #commands = new AbortController();
  /** Ends the moves that the computer makes by itself. */
  #computer = new AbortController();
  #addressTimer = 0;
  /** While Back is under way, the address belongs to a place that is not yet shown. */
  #isAddressOurs = false;

  constructor() {
    super();
    this.board.onViewChange = () => void this.scenery.update();
    this.board.onAim = () => this.#writeAddressSoon();
  }

  get game() {
    return gameOf(this.place);
  }

  /** @param {string} side */
  plays(side) {
    return [side, "both"].includes(this.place.side);
  }

  get isIdle() {
    return this.#waiting === 0;
  }

  /** Resolves when all that was asked for so far is done. */
  settled() {
    return this.#queue;
  }

  /** Gives up all that was asked for. */
  cancel() {
    this.#commands.abort();
    this.#commands = new AbortController();
    this.stopComputer();
  }

  stopComputer() {
    this.#computer.abort();
    this.#computer = new AbortController();
  }

  /** @param {Fields} source @param {Partial<Place>} changes */
  open(source, changes = {}) {
    this.cancel();
    return this.#command(async (signal) => {
      /** @type {Opened} */
      const opened = await ask("open", source, "Building the position", signal);
      // The guide chooses a side for its own steps alone.
      const side = this.place.guide ? NOWHERE.side : this.place.side;
      const place = { ...withGame(this.place, opened), side, ...changes };
      const { warnings } = await this.#enter(place, signal, (shot) => this.stage.open(shot));
      tell([...new Set([...opened.warnings, ...warnings])].join("\n"));
      await this.#reply();
    });
  }

  /** Goes to a game that the engine gave. @param {import("./types.js").Game} game @param {Partial<Place>} changes */
  visit(game, changes = {}) {
    return this.#go(() => ({ ...withGame(this.place, game), ...changes }));
  }

  /** Reads the address, and says whether it holds a game. */
  async restore() {
    this.cancel();
    clearTimeout(this.#addressTimer);
    this.#addressTimer = 0;
    this.#isAddressOurs = false;
    const saved = readAddress();
    if (!saved) return false;
    await this.#command(async (signal) => {
      const show = (/** @type {Shot} */ shot) => this.stage.open(shot, saved.view);
      await this.#enter(saved.place, signal, show, false);
      await this.#reply();
    });
    return true;
  }

  /** A change that leaves the position alone. @param {Partial<Place>} changes */
  adjust(changes) {
    return this.#command(() => {
      const { side } = this.place;
      this.place = { ...this.place, ...changes };
      if (side !== this.place.side && this.state) this.stage.cut(this.#shot(this.state));
      this.#writeAddress(false);
    });
  }

  /** @param {(state: PlayState) => Fields} wish  A line of a position file, or a piece and a square. */
  edit(wish) {
    this.stopComputer();
    return this.#command(async (signal) => {
      if (!this.state) return;
      const { start, edits } = this.place;
      const opened = await ask("edit", { ...this.game, ...wish(this.state) }, "Editing", signal);
      const place = { ...withGame(this.place, opened), edits: [...edits, start.length] };
      await this.#enter(place, signal, (shot) => this.stage.cut(shot));
    });
  }

  undoEdit() {
    this.stopComputer();
    return this.#command((signal) =>
      this.#enter(beforeEdit(this.place), signal, (shot) => this.stage.cut(shot)),
    );
  }

  /** @param {number} made */
  goTo(made) {
    return this.#go(() => ({ ...this.place, made: Math.min(made, this.place.moves.length) }));
  }

  /** Back to the user's last turn. */
  undo() {
    return this.#go(() => {
      const { made } = this.place;
      return { ...this.place, made: Math.max(0, made - (this.#stopsAt(made - 1) ? 1 : 2)) };
    });
  }

  /** On to the user's next turn, through the moves that were taken back. */
  redo() {
    return this.#command(async (signal) => {
      for (let isFirst = true; this.place.made < this.place.moves.length; isFirst = false) {
        const place = { ...this.place, made: this.place.made + 1 };
        await this.#enter(place, signal, (shot) => this.stage.play(shot, !isFirst), isFirst);
        if (this.#stopsAt(place.made)) return;
      }
    });
  }

  /**
   * Makes a move, and the computer's reply.
   * @param {(state: PlayState) => Fields | null | Promise<Fields | null>} wish  Asked when the move's turn has
   *   come. It gives the move's text or squares; or neither, for the best move known; or null, for no move.
   */
  async move(wish) {
    if (this.isPlayingOut) this.stopComputer();
    if (this.#waiting >= MOST_WAITING_MOVES) return;
    await this.#command(async (signal) => {
      const fields = this.state && !this.state.over && (await wish(this.state));
      if (!fields) return;
      await this.#play(fields, signal, true);
      await this.#reply();
    });
  }

  /** The computer plays both sides, at the pace of the board, until the game ends or it is stopped. */
  async playOut() {
    const { signal } = this.#computer;
    this.isPlayingOut = true;
    try {
      for (let isFirst = true; !signal.aborted && this.state && !this.state.over; isFirst = false) {
        await this.#command(async () => {
          const isLong = BigInt(this.state?.chain ?? 0) > LONGEST_PLAYED_CHAIN;
          if (!this.state?.over) await this.#play(isLong ? { text: "skip" } : {}, signal, isFirst);
        });
        const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
        const paused = new Promise((resolve) => setTimeout(resolve, ADDRESS_DELAY / 2));
        await Promise.race([stopped, Promise.all([this.stage.played, paused])]);
      }
    } finally {
      this.isPlayingOut = false;
      this.dispatchEvent(new Event("change"));
    }
  }

  /** @param {(signal: AbortSignal) => unknown} work */
  #command(work) {
    const { signal } = this.#commands;
    ++this.#waiting;
    const done = this.#queue
      .then(() => signal.aborted || work(signal))
      .finally(() => {
        --this.#waiting;
        // A reply that was stopped, or that failed, is left for the user to ask for.
        if (this.place.reply) this.place = { ...this.place, reply: false };
        this.dispatchEvent(new Event("change"));
      });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Goes to another place at once, without waiting for the computer's move. @param {() => Place} choose */
  #go(choose) {
    this.stopComputer();
    return this.#command((signal) => this.#enter(choose(), signal, (shot) => this.stage.visit(shot)));
  }

  /** Whether Undo and Forward stop after so many moves. @param {number} made */
  #stopsAt(made) {
    return this.place.line || this.plays(sideAfter(made, this.state?.firstTurn ?? "Black"));
  }

  async #reply() {
    if (this.place.reply) await this.#play({}, this.#computer.signal, false);
  }

  /** @param {Fields} wish @param {AbortSignal} signal @param {boolean} isAsked  It answers a click. */
  async #play(wish, signal, isAsked) {
    const { game, place } = this;
    /** @type {string} */
    const name = await ask("move", { ...game, ...wish }, "Finding the move", signal);
    const line = place.line && place.moves[place.made] === name;
    const moves = line ? place.moves : [...game.moves, name];
    const next = { ...place, moves, made: place.made + 1, line, reply: !line && !this.isPlayingOut };
    await this.#enter(next, signal, (shot) => this.stage.play(shot, !isAsked), isAsked);
  }

  /**
   * Changes nothing unless the engine accepts the game.
   * @param {Place} wanted @param {AbortSignal} signal @param {(shot: Shot) => void} show
   * @param {boolean} isNew  Whether the browser's Back is to return from it.
   */
  async #enter(wanted, signal, show, isNew = true) {
    /** @type {PlayState} */
    const state = await ask("state", gameOf(wanted), "Finding the moves", signal);
    const reply = wanted.reply && !state.over && wanted.side !== "both" && wanted.side !== state.turn;
    const place = { ...wanted, reply };
    const isElsewhere = isNew && this.state !== null && placeText(place) !== placeText(this.place);
    if (isElsewhere && this.#addressTimer) this.#writeAddress(false);
    const known = this.state?.warnings ?? [];
    this.place = place;
    this.state = state;
    show(this.#shot(state));
    this.#isAddressOurs = true;
    this.#writeAddress(isElsewhere);
    this.dispatchEvent(new Event("change"));
    const warnings = state.warnings.filter((warning) => !known.includes(warning));
    if (warnings.length > 0) tell(warnings.join("\n"));
    return state;
  }

  /** @param {PlayState} state @returns {Shot} */
  #shot(state) {
    const { game } = this;
    return { state, isYours: this.plays(state.turn), draw: () => this.scenery.setGame(game) };
  }

  #writeAddressSoon() {
    if (!this.#isAddressOurs) return;
    this.#addressTimer ||= window.setTimeout(() => this.#writeAddress(false), ADDRESS_DELAY);
  }

  /** @param {boolean} isNew */
  #writeAddress(isNew) {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = 0;
    try {
      if (this.#isAddressOurs) writeAddress(this.place, String(this.board.destination), isNew);
    } catch {
      // Firefox and Safari throw if they are asked too often.
      this.#writeAddressSoon();
    }
  }
}
