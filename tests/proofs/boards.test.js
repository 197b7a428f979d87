// The boards that the theorems are about are the boards that omegaboard lays.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { around, compare, nearStart, node, ordinal } from "./boards.js";
import { folder, omegaboard, randomFrom, root } from "./support.js";

const w = [[1, 1]];
const square = [[2, 1]];
const tower = [[w, 1]];
// prettier-ignore
const ordinals = [
  0, 1, 2, 3, 7, 40, w, [[1, 1], [0, 1]], [[1, 1], [0, 5]], [[1, 2]], [[1, 2], [0, 3]], square,
  [[2, 3], [1, 1], [0, 4]], [[3, 1]], tower, [[w, 1], [0, 2]], [[[[1, 1], [0, 1]], 2]], [[tower, 1]],
  [[[[tower, 1], [0, 2]], 1], [square, 2]],
].map(ordinal);

function randomTree(random, size, leaf) {
  const children = [];
  for (let left = size - 1; left > 0;) {
    const part = 1 + random(random(2) ? left : Math.min(left, 2));
    children.push(randomTree(random, part, leaf));
    left -= part;
  }
  return size === 1 ? leaf() : node(...children);
}

const rulesOf = { relay: "standard", "king-guarded": "unforced", "king-fork": "free-stop" };

function generate(tree, construction, layout = "fan") {
  const rules = rulesOf[construction] ?? "standard";
  const words = [
    "generate",
    "--tree",
    "-",
    "--construction",
    construction,
    "--rules",
    rules,
    "--layout",
    layout,
  ];
  return omegaboard(words, tree.program);
}

/** Red's best move, which is next to the square on which Black rests. */
function redMove(record) {
  const move = JSON.parse(omegaboard(["value", "-", "--json"], record)).best_move;
  return { move, square: move.split(" ")[0].split(",").map(BigInt) };
}

/** The corner and the first column of a random cell, by the distances of docs/mathematics.md. */
function cellSquares(construction, random) {
  const [first, across, up, sign] = construction === "relay" ? [6, 8, 12, 1] : [10, 10, 18, -1];
  const level = 2 + random(10);
  const p = random(2 ** level);
  const b = up * (2 ** level - 1 - p);
  return [first + across * p + 8 * level, first + across * 2 * p + 8 * level].map((a) => [
    a - b,
    sign * (a + b),
  ]);
}

for (const construction of Object.keys(rulesOf)) {
  test(`${construction}: ordinals, near the start and in cells up to level 11`, () => {
    const random = randomFrom(1);
    let farPieces = 0;
    for (const tree of ordinals) {
      const position = generate(tree, construction);
      assert.ok(compare(position, construction, tree, [nearStart(construction)]) >= 7);
      const squares = [1, 2, 3].flatMap(() => cellSquares(construction, random));
      farPieces += compare(
        position,
        construction,
        tree,
        squares.map((at) => around(at, 30)),
      );
    }
    assert.ok(farPieces > 2000, `${farPieces} pieces`);
  });

  test(`${construction}: finite trees, and trees with ordinals for leaves`, () => {
    const random = randomFrom(2);
    for (let round = 0; round < 30; ++round) {
      const leaf = () => (round % 3 || random(2) ? node() : ordinals[random(ordinals.length)]);
      const tree = randomTree(random, 2 + random(24), leaf);
      const position = generate(tree, construction);
      assert.ok(compare(position, construction, tree, [nearStart(construction)]) >= 7);
      const children = JSON.parse(omegaboard(["tree", "-", "--json"], tree.program)).children.length;
      const { square } = redMove(`${position}move offshoot ${random(children)}\n`);
      assert.ok(compare(position, construction, tree, [around(square, 40n)]) > 0);
    }
  });

  test(`${construction}: round Black's resting squares, as far out as offshoot 10^100`, () => {
    for (const [form, choices] of [
      [w, construction === "relay" ? [2000] : ["10^40"]],
      [[[1, 2]], ["10^20", 0, 0, 0]],
      [square, ["10^100"]],
      [square, [3, 2, 0, 0, 1000]],
      [tower, [4, 77, "10^12", 5, 6]],
    ]) {
      const tree = ordinal(form);
      const position = generate(tree, construction);
      let record = position;
      for (const choice of choices) {
        record += `move offshoot ${choice}\n`;
        const { move, square } = redMove(record);
        assert.ok(compare(position, construction, tree, [around(square, 14n)]) > 10);
        record += `move ${move}\n`;
      }
    }
  });
}

test("the comparison fails where a gadget or a distance differs", () => {
  const relay = readFileSync(join(root, "examples/constructions/relay.construction"), "utf8");
  const path = join(folder, "other.construction");
  const compareWith = (text, tree) => {
    writeFileSync(path, text.replace("name relay", "name other"));
    compare(generate(tree, path), "relay", tree, [nearStart("relay")]);
  };
  const leaves = node(node(), node(), node());
  compareWith(relay, ordinal(square));

  // One more pawn, within the relay's rectangle, changes no distance.
  const withRows = (...rows) => relay.replace("  . r . r . . . >", ["$&", ...rows].join("\n  "));
  const fuller = withRows(". . r . . . . .");
  compareWith(fuller, leaves);
  assert.throws(() => compareWith(fuller, ordinal(square)), assert.AssertionError);

  // A wider relay moves the columns apart, even in a tree that has no relay.
  const wider = withRows(". . . . . . . .", ". . . . . . . .", "r . . . . . . .");
  assert.throws(() => compareWith(wider, node(...Array(4).fill(node()))), assert.AssertionError);

  const doubling = generate(leaves, "relay", "doubling");
  assert.throws(() => compare(doubling, "relay", leaves, [nearStart("relay")]), assert.AssertionError);
});
