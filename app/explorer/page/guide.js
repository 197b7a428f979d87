// The guided start. Its positions and values come from the library like any others.
import { onSingleClick } from "./notices.js";
import { byId, field } from "./text.js";

/** @import { Session } from "./session.js" */
/** @import { Values } from "./values.js" */

const AFTER_ENDLESS_JUMP =
  "You jumped for ever, so your piece left the board and you lost at once. That is no way out. " +
  "Undo, and take an offshoot.";

const AFTER_LOST_WIN =
  "That option lets Black go on for ever. The position now has no value, and no later move brings one back. " +
  "Undo, and take the other option.";

/** A step has an ordinal, and the user plays Black; or it has a game, and the user plays Red. */
const STEPS = [
  {
    ordinal: "2",
    title: "A value is a countdown",
    before:
      "You are Black. If you can jump you must, and if you cannot move you lose. The value 2 says that " +
      "Red wins in two moves. Click the orange ring to jump there. Red will take your pawn, and that " +
      "frees your caged one.",
    after: "Each of Red's moves took one off the value. At 0 you had no move left.",
  },
  {
    ordinal: "w",
    title: "You choose how long: ω",
    before:
      "The blue ladder goes on for ever, and you may jump off at any offshoot. A later one holds out longer. " +
      "No number is as large as all your choices, so the value is called ω (omega, typed w). " +
      "Click an offshoot, or type a number.",
    after:
      "You could have lasted longer, as long as you liked. But you had to pick, and from then on it was a " +
      "countdown. Jumping for ever is no way out: your piece leaves the board.",
  },
  {
    ordinal: "w*2",
    title: "Choosing twice: ω·2",
    before:
      "Now each offshoot ends in a second endless ladder. Pick a number and count it down to ω. " +
      "Only then must you pick the second.",
    after: "Two choices, each as large as you liked, and still the game came to an end.",
  },
  {
    ordinal: "w^2",
    title: "Choosing how often: ω²",
    before:
      "Here your first choice is how many more choices you get. Offshoot 3 gives you three endless ladders in turn.",
    after:
      "The values are ordinals, and ordinals cannot go down for ever: that is why you always lose. " +
      "Every countable ordinal is the value of some position. Type w^w at the top to try a larger one.",
  },
  {
    game: "[red(forever, [red(chain(1), forever)])]",
    title: "Now you are Red",
    before:
      "Two of your pawns can take Black's, and each frees a different caged pawn. One option leads to a win, " +
      "and the other to play without end. You must choose twice. The tree below shows what lies ahead.",
    after:
      "Each time you took the option with the lesser value: that is a value-reducing strategy. " +
      "Every open game can be laid on the board in this way. Write your own in the tab New.",
  },
];

/** @param {Session} session @param {number} number  From 1. */
export function openStep(session, number) {
  const { ordinal = "", game } = STEPS[number - 1] ?? {};
  return session.open(
    { kind: game ? "tree" : "ordinal", text: game ?? ordinal, layout: "fan" },
    { guide: number, side: game ? "Red" : "Black", reply: true },
  );
}

/** @param {Session} session @param {Values} values */
export function setUpGuide(session, values) {
  onSingleClick("guide-start", () => openStep(session, 1));
  onSingleClick("guide-close", () => session.adjust({ guide: 0 }));
  onSingleClick("guide-next", () => openStep(session, session.place.guide + 1));
  const show = () => {
    const { place, state } = session;
    const step = STEPS[place.guide - 1];
    byId("guide").hidden = !step;
    if (!step || !state) return;
    const texts = [step.before, step.after, step.game ? AFTER_LOST_WIN : AFTER_ENDLESS_JUMP];
    const isAstray = step.game ? values.winLostAt(place.made) > 0 : state.jumpedForEver;
    const [shown] = texts.splice(isAstray ? 2 : Number(state.over), 1);
    byId("guide-title").textContent = `${place.guide} of ${STEPS.length}. ${step.title}`;
    byId("guide-text").textContent = shown ?? "";
    // The other texts lie unseen beneath it, so that the buttons below do not move when it changes.
    Object.assign(byId("guide-texts").dataset, { one: texts[0], other: texts[1] });
    field("guide-next").disabled = place.guide === STEPS.length;
    byId("guide-next").className = state.over && !isAstray && place.guide < STEPS.length ? "primary" : "";
  };
  session.addEventListener("change", show);
  values.addEventListener("change", show);
}
