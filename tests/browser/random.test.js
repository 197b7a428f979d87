// Clicks at random, with the animations on. Now and then it stops, and checks that the page has come to rest
// on the game that its address holds. TEST_SEED and TEST_CLICK_SECONDS choose another or a longer run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { omegaboard } from "./support.js";
import { DESKTOP, PHONE, startUser, until } from "./user.js";

const seconds = Number(process.env.TEST_CLICK_SECONDS ?? 30);
let seed = Number(process.env.TEST_SEED ?? 1);
/** Park and Miller's generator. @param {number} limit */
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
/** @template Item @param {readonly Item[]} items */
const oneOf = (items) => /** @type {Item} */ (items[below(items.length)]);

const user = await startUser({ reducedMotion: false });
const { page, texts, address, valueOf } = user;
/** The history begins with this position, and Back must not go beyond it. */
const FIRST = "omegaboard 1\n# The first.\nlayout fan\ntree relay w^2\n";

/** Presses a button that is there now, if there is one. @param {string} selector */
async function press(selector) {
  const spot = await page.$$eval(
    selector,
    (all, number) => {
      const shown = all.filter((one) => one.checkVisibility());
      const one = shown[number % shown.length];
      one?.scrollIntoView({ block: "nearest", inline: "nearest" });
      const box = one?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    below(1000),
  );
  if (spot) await page.mouse.click(spot.x, spot.y, { count: oneOf([1, 1, 1, 2]) });
}

/** @param {string} tab @param {string} selector @param {string[]} choices */
async function type(tab, selector, choices) {
  await press(`#${tab}-tab`);
  await user.enter(selector, oneOf(choices));
}

const onBoard = () => /** @type {const} */ ([20 + below(280), 70 + below(170)]);

/** Each with its weight. @type {[number, () => Promise<unknown>][]} */
const ACTIONS = [
  [12, () => press("#choices button, #skip")],
  [6, () => press("#steps button")],
  [4, () => press("#play-tab")],
  [2, () => press("#moves button")],
  [2, () => press("[role=tab]")],
  [2, () => press("#guide button, #guide-start, #outline-toggle, #line-leave, #verdict button")],
  [2, () => press("#zoom button, #pointer, #cancel, #message-close")],
  [1, () => press("#undo-edit, #swap-turn")],
  [4, () => page.mouse.click(...onBoard())],
  [3, () => type("play", "#move-text", ["0", "3", "17", "10^100", "for ever", "nonsense"])],
  [2, () => type("play", "#ordinal", ["3", "w", "w*2", "w^2", "w^w + 1", "2w", "w^"])],
  [1, () => type("play", "#place", ["square 10,24", "subtree 3.1", "offshoot 2"])],
  [1, () => type("verify", "#claim", ["", "2", "none"])],
  [1, () => page.select("#side", oneOf(["Black", "Black", "Red", "both"]))],
  [1, () => page.select(oneOf(["#rules", "#edit-rules"]), oneOf(["standard", "standard", "free-stop"]))],
  [1, () => page.select("#example", oneOf(["paper:5", "paper:7", "paper:10"]))],
  [2, async () => (await address("position")) === FIRST || page.evaluate(() => history.back())],
  [1, () => page.setViewport(oneOf([DESKTOP, PHONE]))],
  [
    2,
    () =>
      page
        .focus("#board")
        .then(() => page.keyboard.press(oneOf(["PageDown", "PageUp", "ArrowDown", "Home", "-"]))),
  ],
];
const WEIGHTED = ACTIONS.flatMap(([weight, action]) => Array.from({ length: weight }, () => action));

/** The page's account of the game, and the command's of the game in the address. */
async function accounts() {
  const moves = (await address("moves")).split(";").filter(Boolean);
  const made = moves.slice(0, Number((await address("made")) || moves.length));
  const file = (await address("position")) + made.map((move) => `move ${move}\n`).join("");
  const lines = omegaboard(["convert", "-", "--to", "pos"], file);
  const rules = /^rules (.*)$/m.exec(lines)?.[1];
  const [prompt = ""] = await texts("#prompt");
  const isOver = omegaboard(["moves", "-", "--limit", "1"], file) === "";
  return {
    page: [
      (await texts("#moves li")).length,
      (await texts("#moves [aria-current=true] .number"))[0] ?? "0.",
      ...(await Promise.all(["#rules", "#edit-rules", "#side"].map(valueOf))),
      /has won/.test(prompt)
        ? "over"
        : (await texts("#choices button")).length > 0 && !/replying/.test(prompt),
    ],
    command: [moves.length, `${made.length}.`, rules, rules, await address("side"), isOver ? "over" : true],
  };
}

async function checkAtRest() {
  await page.waitForSelector("#play-tab");
  await user.click("#play-tab");
  await until(
    async () => {
      if (String(await texts("#finish")) === "Stop") await user.click("#finish");
      // A hard position may take minutes, which is no stall if it can be cancelled.
      if (/\(([5-9]|\d\d+) s\)/.test(String(await texts("#progress")))) await press("#cancel");
      if ((await texts("#progress")).length > 0 || String(await texts("#meaning")) === "Working it out…")
        return false;
      const { page: shown, command } = await accounts();
      return String(shown) === String(command);
    },
    async () => JSON.stringify([await accounts(), await texts("#progress, #meaning, #message"), page.url()]),
  );
}

test(`random clicks for ${seconds} s, from the seed ${seed}, meet no stall and no error`, async (context) => {
  await user.follow({ position: FIRST });
  await user.shows("#value", "ω²");
  let actions = 0;
  for (const end = Date.now() + 1000 * seconds; Date.now() < end || actions < 50;) {
    for (let count = 0; count < 25; ++count, ++actions) {
      await oneOf(WEIGHTED)();
      await pause(oneOf([0, 0, 30, 100, 400]));
      assert.doesNotMatch(
        String(await texts("#message.error, #board-note, #meaning, #outline")),
        /internal error|undefined|\bnull\b|NaN|is not a function|Cannot (read|convert)|not answer/,
      );
    }
    if (below(4) === 0) await page.reload();
    await checkAtRest();
  }
  context.diagnostic(`${actions} actions`);
});
