// Trees in the words of omegaboard and of proofs/Query.lean, and the comparison of their boards.
import assert from "node:assert/strict";
import { ask, omegaboard, split } from "./support.js";

// An ordinal is a number, or a list of [exponent, coefficient]. A tree has its words for both programs.
const terms = (form) => (Array.isArray(form) ? form : form ? [[0, form]] : []);
const formText = (form) =>
  terms(form)
    .map(([e, c]) => `w^(${formText(e)})*${c}`)
    .join(" + ") || "0";
const formWords = (form) =>
  terms(form).reduceRight((rest, [e, c]) => `term ${formWords(e)} ${c} ${rest}`, "0");
export const ordinal = (form) => ({
  program: `ordinal(${formText(form)})`,
  words: `ordinal ${formWords(form)}`,
});
export const node = (...children) => ({
  program: `[${children.map((child) => child.program).join(", ")}]`,
  words: ["node", children.length, ...children.map((child) => child.words)].join(" "),
});

export const around = ([x, y], radius) => [x - radius, y - radius, x + radius, y + radius];
export const nearStart = (construction) =>
  construction === "relay" ? [-70, -6, 70, 140] : [-70, -140, 70, 6];

/** Compares the windows, and returns how many pieces they hold. */
export function compare(position, construction, tree, windows) {
  const what = /^(ordinal|game) /.test(tree.words) ? tree.words : `tree ${tree.words}`;
  const answers = ask(windows.map((window) => `pieces ${construction} ${window.join(" ")} ${what}`));
  return windows.reduce((count, window, index) => {
    const ours = split(omegaboard(["pieces", "-", "--window", window.join(",")], position), "\n");
    assert.deepEqual(ours, split(answers[index], ","), `${tree.program} by ${construction}, in ${window}`);
    return count + ours.length;
  }, 0);
}
