// The guided start. Its positions and values come from the library like any others.
import { onSingleClick } from "./notices.js";
import { byId, field } from "./text.js";

/** @import { Session } from "./session.js" */

const AFTER_ENDLESS_JUMP =
  "You jumped for ever, so your piece left the board and you lost at once. That is no way out. " +
  "Undo, and take an offshoot.";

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
];

/** @param {Session} session @param {number} number  From 1. */
export function openStep(session, number) {
  const text = STEPS[number - 1]?.ordinal ?? "";
  return session.open({ kind: "ordinal", text, layout: "fan" }, { guide: number, side: "Black" });
}

/** @param {Session} session */
export function setUpGuide(session) {
  onSingleClick("guide-start", () => openStep(session, 1));
  onSingleClick("guide-close", () => session.adjust({ guide: 0 }));
  onSingleClick("guide-next", () => openStep(session, session.place.guide + 1));
  session.addEventListener("change", () => {
    const { place, state } = session;
    const step = STEPS[place.guide - 1];
    byId("guide").hidden = !step;
    if (!step || !state) return;
    const texts = [step.before, step.after, AFTER_ENDLESS_JUMP];
    const [shown] = texts.splice(state.jumpedForEver ? 2 : Number(state.over), 1);
    byId("guide-title").textContent = `${place.guide} of ${STEPS.length}. ${step.title}`;
    byId("guide-text").textContent = shown ?? "";
    // The other texts lie unseen beneath it, so that the buttons below do not move when it changes.
    Object.assign(byId("guide-texts").dataset, { one: texts[0], other: texts[1] });
    field("guide-next").disabled = place.guide === STEPS.length;
    byId("guide-next").className = state.over && !state.jumpedForEver ? "primary" : "";
  });
}
