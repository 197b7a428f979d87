// The site's engine must answer as the command's server does, byte for byte. It has 32-bit sizes, another C++
// library and no GMP, so the requests lean on numbers near 2^32 and 2^64, on searches, and on sorting.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { startEngine } from "../../scripts/site-engine.js";
import { omegaboard, siteFolder, startExplorer } from "./support.js";

const server = await startExplorer();
const askSite = await startEngine(siteFolder);
after(server.stop);

const LARGE = ["2147483648", "4294967297", "18446744073709551617", `1${"0".repeat(100)}`];

/** Both back ends' answer, or null if both refuse alike. @param {string} operation @param {object} fields */
async function agreed(operation, fields) {
  const body = JSON.stringify(fields);
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`${server.address}api/${operation}`, { method: "POST", headers, body });
  const expected = { status: response.status, text: await response.text() };
  const found = await askSite(operation, fields);
  if (found.text !== expected.text || found.status !== expected.status) {
    const at = Math.max(
      0,
      [...expected.text.split("")].findIndex((letter, index) => letter !== found.text[index]) - 80,
    );
    const [ours, theirs] = [found, expected].map(
      ({ status, text }) => `${status} ${text.slice(at, at + 200)}`,
    );
    assert.fail(`${operation} ${body.slice(0, 400)}\n   site: ${ours}\ncommand: ${theirs}`);
  }
  assert.notEqual(found.status, 500, found.text);
  return found.status === 200 ? found.text : null;
}

/** @param {string} operation @param {object} fields */
async function answer(operation, fields) {
  const text = await agreed(operation, fields);
  assert.ok(text, `${operation} refuses ${JSON.stringify(fields).slice(0, 400)}`);
  return JSON.parse(text);
}

/** @typedef {{ start: string, moves: string[] }} Game */

/** @param {object} fields @returns {Promise<Game>} */
async function open(fields) {
  const { start, moves } = await answer("open", fields);
  return { start, moves };
}

/** Asks all that the page does about one position. @param {Game} game */
async function inspect(game) {
  const state = await answer("state", game);
  const window = state.frame.flat().join();
  const [x, y] = state.focus.map(BigInt);
  await answer("value", { ...game, effort: "5" });
  await agreed("scenery", { ...game, window, kind: "pieces" });
  await agreed("scenery", {
    ...game,
    window: [x - 300n, y - 300n, x + 300n, y + 300n].join(),
    kind: "lines",
  });
  await agreed("rests", { ...game, window, spacing: "1" });
  for (const operation of ["position", "record"]) assert.ok(await agreed(operation, game));
  return { state, window };
}

/** @param {Game} game @param {string} window */
async function draw(game, window) {
  for (const [format, kind] of [
    ["svg", "pieces"],
    ["tikz", "pieces"],
    ["svg", "lines"],
    ["svg", "outline"],
  ]) {
    await agreed("diagram", { ...game, window, format, kind });
  }
}

/** Plays the move, or the best one, if there is any. @param {Game} game @param {string} [text] */
async function play(game, text) {
  const name = await agreed("move", { ...game, effort: "5", ...(text && { text }) });
  return name ? { ...game, moves: [...game.moves, JSON.parse(name)] } : game;
}

for (const [name] of await answer("examples", {})) {
  test(`the example ${name}`, async () => {
    const game = await open({ kind: "example", text: name });
    await draw(game, (await inspect(game)).window);
    await inspect(await play(await play(game)));
  });
}

for (const layout of ["doubling", "fan"]) {
  for (const text of ["3", "w", "w*2 + 1", "w^2", "w^w", "e_0", ...LARGE]) {
    test(`the ordinal ${text.slice(0, 20)} in the layout ${layout}`, async () => {
      const game = await open({ kind: "ordinal", text, layout });
      await draw(game, (await inspect(game)).window);
      await inspect(await play(await play(game)));
      await inspect(await play(game, "skip"));
    });
  }
}

for (const number of LARGE) {
  test(`offshoot ${number.slice(0, 20)} of w^2`, async () => {
    const start = await open({ kind: "ordinal", text: "w^2", layout: "fan" });
    const game = await play(await play(start, `offshoot ${number}`));
    assert.equal(game.moves.length, 2);
    await draw(game, (await inspect(game)).window);
    assert.equal((await answer("value", game)).kind, "infinite");
    await answer("locate", { ...start, text: `subtree ${number}` });
  });
}

test("trees, under each set of rules", async () => {
  const folder = new URL("../../examples/trees/", import.meta.url);
  const trees = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  for (const text of [...trees, `[chain(n * ${LARGE[1]} + mod(n, 7)) for n]`])
    await inspect(await open({ kind: "tree", text, endless: "true" }));
  for (const rules of ["free-stop", "unforced", "must-finish"])
    await inspect(await open({ kind: "ordinal", text: "w + 2", rules }));
});

test("verdicts and refutations", async () => {
  for (const [kind, text, claim] of [
    ["example", "paper:5", "2"],
    ["example", "paper:6", "2"],
    ["example", "paper:7", ""],
    ["example", "paper:9", "none"],
    ["ordinal", "w*2", "w + 3"],
    ["ordinal", "w", "4294967297"],
    ["ordinal", "4294967299", "3"],
    ["ordinal", "w^2", ""],
  ]) {
    await answer("verify", { ...(await open({ kind, text })), text: claim });
  }
});

test("edits, far squares and bad requests", async () => {
  const game = await open({ kind: "example", text: "paper:5" });
  for (const far of LARGE.slice(0, 3)) {
    const { start } = await answer("edit", { ...game, text: `r ${far},${far}` });
    await inspect({ start, moves: [] });
  }
  for (const side of ["65536", ...LARGE]) {
    const window = `1,1,${side},${side}`;
    for (const kind of ["pieces", "lines"]) await agreed("scenery", { ...game, window, kind });
    await agreed("diagram", { ...game, window, kind: "pieces", format: "tikz" });
  }
  for (const text of ["", "w^", "9^9^9^9", "(w+1)^4294967297", "e_0[4294967297]", "\u0000"]) {
    assert.equal(await agreed("open", { kind: "ordinal", text }), null);
  }
  assert.equal(await agreed("value", { ...game, effort: "4294967297" }), null);
  assert.equal(await agreed("standalone", { ...game, breadth: "4294967297" }), null);
  assert.equal(await agreed("open", { kind: "file", text: "#".repeat(5 << 20) }), null);
  assert.equal(await agreed("nothing", {}), null);
  assert.equal(await agreed("state", { nothing: "" }), null);
});

test("letters are set in the command's fonts, and a stand-alone page is the command's", async () => {
  const start = `${omegaboard(["generate", "w"])}draw caption Größe ω² ≤ ε₀ ∀ ♞ <b>&\n`;
  for (const format of ["svg", "tikz"]) {
    assert.ok(await agreed("diagram", { start, window: "-4,-4,12,12", kind: "pieces", format }));
  }
  assert.ok(await agreed("standalone", { start, breadth: "2" }));
});

test("what needs Cairo says how to get it", async () => {
  const game = await open({ kind: "example", text: "paper:5" });
  assert.equal((await askSite("cairo", {})).text, "false");
  for (const { text } of [
    await askSite("exercises", { seed: "1" }),
    await askSite("diagram", { ...game, window: "0,0,8,8", format: "pdf" }),
  ]) {
    assert.match(text, /needs the library Cairo.*omegaboard explore/);
  }
});
