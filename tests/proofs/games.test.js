// The boards that the theorem on open games is about are the boards that omegaboard lays.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { around, compare, nearStart, node, ordinal } from "./boards.js";
import { folder, omegaboard, randomFrom, root } from "./support.js";

const leaf = node();
const forever = { program: "forever", words: "forever" };
const again = { program: "whole", words: "again" };
const chain = { program: "chain(n)", words: "chain" };
const red = (a, b) => ({ program: `red(${a.program}, ${b.program})`, words: `red ${a.words} ${b.words}` });
const family = (child) => ({ program: `[${child.program} for n]`, words: `for ${child.words}` });

/** The position of a game, and a function that compares some of its windows with Lean's. */
function laid({ program, words }, ...options) {
  const game = { program: `whole = ${program}\nwhole`, words: `game ${words}` };
  const position = omegaboard(["generate", "--tree", "-", "--endless", ...options], game.program);
  return { position, check: (windows) => compare(position, "relay", game, windows) };
}

const movesOf = (record) => JSON.parse(omegaboard(["moves", "-", "--json"], record)).squares;
const startOf = (move) => move.split(" ")[0].split(",").map(BigInt);

/** Black takes these offshoots, and Red these options. Returns a square by each of his resting squares. */
function restingSquares(position, line) {
  let record = position;
  return line.map(([offshoot, option]) => {
    record += `move offshoot ${offshoot}\n`;
    // The pawn that takes for option 0 stands further to the right.
    const move = movesOf(record).sort((a, b) => Number(startOf(b)[0] - startOf(a)[0]))[option];
    record += `move ${move}\n`;
    return startOf(move);
  });
}

/** A game of so many nodes, whose ends are from `ends`. It holds no family unless `mayRepeat`. */
function randomGame(random, size, ends, mayRepeat) {
  const child = (nodes, ...rest) => {
    if (nodes < 2 || random(3) === 0) return randomGame(random, nodes, ...rest);
    const first = 1 + random(nodes - 1);
    return red(randomGame(random, first, ...rest), randomGame(random, nodes - first, ...rest));
  };
  if (size === 1) return ends[random(ends.length)];
  if (mayRepeat && random(3) === 0) return family(child(size - 1, [...ends, chain, chain], false));
  const children = [];
  for (let left = size - 1; left > 0;) {
    const part = 1 + random(left);
    children.push(child(part, ends, mayRepeat));
    left -= part;
  }
  return node(...children);
}

test("each form of the choice, on a column and one step beside it", () => {
  const fork = node(leaf, ordinal(2), leaf);
  for (const first of [leaf, fork]) {
    for (const second of [leaf, node(leaf)]) {
      const choice = node(red(first, second));
      const { position, check } = laid(node(red(choice, choice)));
      // Option 0 shifts what follows it by one step, and option 1 does not.
      const squares = [0, 1].map(
        (option) =>
          restingSquares(position, [
            [0, option],
            [0, 0],
          ])[1],
      );
      assert.notEqual((squares[0][0] + squares[0][1]) % 4n, (squares[1][0] + squares[1][1]) % 4n);
      for (const square of squares) assert.ok(check([around(square, 60n)]) > 30);
    }
  }
});

for (const [name, ends, mayRepeat] of [
  ["finite games", [leaf, leaf, ordinal(3)], false],
  ["games with endless branches", [leaf, forever, again], false],
  ["games with families", [leaf, forever, ordinal([[2, 1]])], true],
]) {
  test(`${name}, near the start and along a random line`, () => {
    const random = randomFrom(3);
    let choices = 0;
    for (let round = 0; round < 12; ++round) {
      const part = () => randomGame(random, 6 + random(12), ends, mayRepeat);
      const { position, check } = laid(node(red(part(), part()), part()));
      const windows = [nearStart("relay")];
      let record = position;
      for (let turn = 0, moves; turn < 8 && (moves = movesOf(record)).length > 0; ++turn) {
        const finite = moves.filter((move) => !move.endsWith("onward"));
        const move = turn === 0 ? "offshoot 0" : finite[random(finite.length)];
        if (turn % 2 === 1) {
          choices += Number(moves.length === 2);
          windows.push(around(startOf(move), 24n));
        }
        record += `move ${move}\n`;
      }
      assert.ok(check(windows) > 100);
    }
    assert.ok(choices > 16, `${choices} choices`);
  });
}

test("round Black's resting squares, far out and deep down", () => {
  const repeated = (count, step) => Array.from({ length: count }, (_, index) => step(index));
  for (const [game, line] of [
    [
      family(red(chain, ordinal(40))),
      [
        ["10^30", 0],
        [0, 0],
      ],
    ],
    [
      family(red(forever, chain)),
      [
        [1000, 1],
        [0, 0],
        [0, 0],
      ],
    ],
    [node(leaf, red(again, node(again))), repeated(6, () => [1, 0])],
    [forever, repeated(12, () => [0, 0])],
  ]) {
    const { position, check } = laid(game);
    const squares = restingSquares(position, line);
    assert.ok(check(squares.map((square) => around(square, 20n))) > 20 * line.length);
  }
});

test("the comparison fails where the choice differs, and where a tree has its stem", () => {
  const relay = readFileSync(join(root, "examples/constructions/relay.construction"), "utf8");
  const path = join(folder, "other.construction");
  const compareWith = (text) => {
    writeFileSync(path, text.replace("name relay", "name other"));
    laid(node(red(leaf, node(leaf))), "--construction", path).check([nearStart("relay")]);
  };
  compareWith(relay);
  // One more pawn, within the choice's rectangle, changes no distance.
  const fuller = relay.replace("  . . . . . . . . r . . . .", "  . . . . r . . . r . . . .");
  assert.throws(() => compareWith(fuller), assert.AssertionError);

  const stem = node(node(leaf, leaf));
  assert.throws(() => laid(stem, "--layout", "fan").check([nearStart("relay")]), assert.AssertionError);
});
