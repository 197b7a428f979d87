// The guided start. Its positions and values come from the library like any others.
import { attempt } from "./session.js";
import { byId, field } from "./text.js";

/** @import { Session } from "./session.js" */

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
  field("side").value = "Black";
  return session.open({ kind: "ordinal", text, layout: "fan" }, number);
}

/** @param {Session} session */
export function setUpGuide(session) {
  const leave = () => {
    session.place.guide = 0;
    session.refresh();
  };
  byId("guide-start").addEventListener("click", () => attempt(() => openStep(session, 1)));
  byId("guide-close").addEventListener("click", leave);
  byId("guide-next").addEventListener("click", () =>
    attempt(() => openStep(session, session.place.guide + 1)),
  );
  session.addEventListener("change", () => {
    const number = session.place.guide;
    const step = STEPS[number - 1];
    byId("guide").hidden = !step;
    if (!step) return;
    byId("guide-title").textContent = `${number} of ${STEPS.length}. ${step.title}`;
    byId("guide-text").textContent = session.state?.over ? step.after : step.before;
    byId("guide-next").hidden = number === STEPS.length;
    byId("guide-next").className = session.state?.over ? "primary" : "";
  });
}
