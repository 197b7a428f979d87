// The rules of the statement are omegaboard's. Lean proves that its list of moves is the statement's `Move`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, omegaboard, randomFrom, split } from "./support.js";

const positionsEach = 150;

/** One side stands mostly on the rows that the other jumps over, so that long jumps and rings are common. */
function randomPosition(random) {
  const turn = random(2) ? "black" : "red";
  const [own, other] = turn === "black" ? ["bBB", "rR"] : ["rRR", "bB"];
  const pieces = new Map();
  for (let left = 1 + random(20); left > 0; --left) {
    const y = random(7) - 3;
    const letters = (y % 2 === 0) === random(10) > 0 ? own : other;
    if (letters === other || random(3) === 0) {
      pieces.set(`${2 * random(4) - 4 + Math.abs(y % 2)} ${y}`, letters[random(letters.length)]);
    }
  }
  return { turn, pieces: [...pieces].map((entry) => entry.join(" ")) };
}

/** A path as omegaboard writes it, which names only the squares where it turns. */
function notation(path) {
  const squares = split(path, ",").map((square) => square.split(" ").map(Number));
  const way = (index) =>
    `${squares[index][0] - squares[index - 1][0]} ${squares[index][1] - squares[index - 1][1]}`;
  const named = squares.filter((_, at) => at === 0 || at + 1 === squares.length || way(at) !== way(at + 1));
  return named.join(Math.abs(squares[1][0] - squares[0][0]) === 1 ? " to " : " x ");
}

/** Compares the moves, and the board after one of them. Returns the moves. */
function compare(ourRules, leanRules) {
  const random = randomFrom(3);
  const positions = Array.from({ length: positionsEach }, () => randomPosition(random));
  const answers = ask(
    positions.map(({ turn, pieces }) => ["moves", leanRules, turn, pieces.length, ...pieces].join(" ")),
  );
  return positions.flatMap(({ turn, pieces }, index) => {
    const lines = pieces.map((piece) => piece.replace(/(\S+) (\S+) (\S+)/, "$3 $1,$2\n"));
    const file = `omegaboard 1\nrules ${ourRules}\nturn ${turn}\n${lines.join("")}`;
    const theirs = split(answers[index], ";").map((move) => move.split(":"));
    const moves = theirs.map(([path]) => notation(path));
    assert.deepEqual(split(omegaboard(["moves", "-"], file), "\n").sort(), moves.toSorted(), file);
    if (moves.length > 0) {
      const chosen = random(moves.length);
      const record = `${file}move ${moves[chosen]}\n`;
      const left = split(omegaboard(["pieces", "-"], record), "\n");
      assert.deepEqual(left.sort(), split(theirs[chosen][1], ",").sort(), record);
    }
    return moves;
  });
}

for (const rules of ["standard", "free-stop", "unforced", "must-finish"]) {
  test(`${rules}: the same moves on ${positionsEach} random positions`, () => {
    const moves = compare(rules, rules);
    assert.ok(moves.some((move) => move.includes(" to ")));
    assert.ok(
      moves.some((move) => /^(\S+) x .* \1( |$)/.test(move)),
      "no king comes back to its square",
    );
  });
}

test("the comparison fails where either rule differs", () => {
  assert.throws(() => compare("standard", "free-stop"), assert.AssertionError);
  assert.throws(() => compare("standard", "must-finish"), assert.AssertionError);
});
