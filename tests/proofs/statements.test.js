// Lean accepts what `verify --lean` writes, and neither it nor the audit accepts what is false or unproved.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, lean, omegaboard, root } from "./support.js";

const undecided = 3;

function stated(tree, ...options) {
  const path = join(folder, "Value.lean");
  const position = omegaboard(["generate", "--tree", "-", ...options, "--layout", "fan"], tree);
  const words = ["verify", "-", "--depth", "0", "--lines", "0", "--json", "--lean", path];
  const report = omegaboard(words, position, [0, undecided]);
  return { text: readFileSync(path, "utf8"), theorem: JSON.parse(report).formal.theorem };
}

function assertRefused(text, cause) {
  const { accepted, said } = lean(text);
  assert.ok(!accepted, text);
  assert.match(said, cause);
}

const finite = "[[], [[], chain(2)], []]";
const game = "[red(chain(3), [leaf, chain(1)]), red(forever, leaf), red(leaf, leaf, leaf)]";

for (const words of [
  ["ordinal(w^2*3 + w + 10^30)"],
  ["ordinal(0)", "--construction", "relay", "--rules", "free-stop"],
  ["ordinal(w + 2)"],
  ["ordinal(w)", "--construction", "relay", "--rules", "free-stop"],
  ["ordinal(e_0[40])", "--rules", "unforced"],
  ["ordinal(e_0)", "--rules", "free-stop"],
  [finite, "--construction", "king-guarded", "--rules", "free-stop"],
  ["[chain(n) for n]"],
  [game],
  ["red(forever, [forever, leaf])", "--rules", "free-stop"],
  ["[red(forever, chain(n)) for n]", "--rules", "free-stop"],
  ["loop = [leaf, red(loop, [loop])]\nloop", "--endless"],
  ["loop = [red(loop, chain(n)) for n]\nloop", "--endless"],
]) {
  test(`Lean accepts the value of ${words.join(" ").replace("\n", "; ")}, and has the theorem that verify names`, () => {
    const { text, theorem } = stated(...words);
    assert.deepEqual(lean(`${text}example := @Draughts.${theorem}\n`), { accepted: true, said: "" });
  });
}

test("Lean refuses another value, and rules that the construction does not suit", () => {
  const { text } = stated(finite);
  assertRefused(text.replace("(.ofNat 4)", "(.ofNat 5)"), /false/);
  assertRefused(text.replace("HasValue .standard", "HasValue .unforced"), /false/);
});

test("Lean refuses another value for a game, and a draw that is none", () => {
  assertRefused(stated(game).text.replace("(.ofNat 3)", "(.ofNat 4)"), /false/);
  assertRefused(stated("red(forever, forever)").text.replace("(.forever)", "(.node [])"), /false/);
});

test("the audit refuses a gap, a new axiom, and trust in compiled code", () => {
  const audited = (text) => `import Audit\n${text}\n#audit\n`;
  assert.ok(lean(audited("theorem t : 1 < 2 := by decide")).accepted);
  assertRefused(audited("theorem t : 2 < 1 := sorry"), /axiom sorryAx/);
  assertRefused(audited("axiom wish : 2 < 1"), /axiom wish/);
  assertRefused(audited("theorem t : 1 < 2 := by native_decide"), /rests on the axiom/);
  assertRefused(audited("def g := 1\n@[implemented_by g] def f := 2"), /other code/);
});

test("the statement has at most 200 lines, imports nothing, and names no gadget", () => {
  const statement = readFileSync(join(root, "proofs/Draughts/Statement.lean"), "utf8");
  assert.ok(statement.trimEnd().split("\n").length <= 200);
  assert.doesNotMatch(statement, /^import |gadget|relay|fork/im);
});

test("the statement on games has at most 100 lines, imports only that, and names no gadget", () => {
  const statement = readFileSync(join(root, "proofs/Draughts/GameStatement.lean"), "utf8");
  assert.ok(statement.trimEnd().split("\n").length <= 100);
  assert.doesNotMatch(statement, /^import (?!Draughts.Statement$)|gadget|relay|fork/im);
});
