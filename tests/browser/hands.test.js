// An impatient user, with the animations on: clicks that come early, twice, or in the middle of a move.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { omegaboard } from "./support.js";
import { DESKTOP, PHONE, startUser, until } from "./user.js";

const user = await startUser({ reducedMotion: false });
const { page, shows, click, enter, open, texts, address, spotOf, snap, download, valueOf } = user;
const fan = (/** @type {string} */ ordinal) => `layout fan\ntree relay ${ordinal}`;
const back = () => page.evaluate(() => history.back());

/** Where the view is, once it has come to the place that the address names. */
async function restingView() {
  let seen = "";
  await until(async () => {
    const centre = (await address("view")).split(",").slice(0, 2).join();
    const before = seen;
    await pause(300);
    seen = String(await texts("#bearings"));
    return seen === before && seen.startsWith(`centre ${centre} `);
  });
  return seen;
}

test("Back and Forward restore views at rest, never a frame of an animation", async () => {
  await open(fan("w^2"), "ω²");
  const first = await restingView();
  await click("#choices button", "5");
  await shows("#value", "ω·5");
  await pause(700);
  const aim = await address("view");
  await back();
  await shows("#value", "ω²");
  assert.equal(await restingView(), first);
  await page.evaluate(() => history.forward());
  await shows("#value", "ω·5");
  assert.equal(await address("view"), aim);
  assert.match(await restingView(), / \d{2,3} squares across/);
});

test("the view follows a long jump out and in again", async () => {
  await open("tree relay w", "ω");
  await enter("#move-text", "120");
  await shows("#bearings", /×10.. squares across/);
  await shows("#bearings", /…\d+ · \d\d\d? squares across/);
});

test("each click makes a move, however quick, and no button moves", async () => {
  for (const size of [DESKTOP, PHONE]) {
    await page.setViewport(size);
    await open(fan("9"), "9");
    const undo = await spotOf("#best");
    const [x, y] = await spotOf("#choices button", "Make the move");
    const top = () => page.$eval("#undo", (button) => button.getBoundingClientRect().top);
    const before = await top();
    for (const wait of [600, 600, 150, 0, 0, 300]) {
      await page.mouse.click(x, y);
      await pause(wait);
      assert.equal(await top(), before);
    }
    await shows("#value", "3");
    assert.deepEqual(await spotOf("#best"), undo);
    await click("#undo", "", 2);
    await shows("#value", "5");
  }
  await page.setViewport(DESKTOP);
});

test("no button moves when the first position arrives", async () => {
  const { identifier } = await page.evaluateOnNewDocument(() =>
    addEventListener("DOMContentLoaded", () => {
      const button = document.getElementById("undo");
      if (button) button.dataset.firstTop = String(button.getBoundingClientRect().top);
    }),
  );
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewport(size);
    await open(fan("w^2"), "ω²");
    const [first, now] = await page.$eval("button#undo", (button) => [
      Number(button.dataset.firstTop),
      button.getBoundingClientRect().top,
    ]);
    assert.equal(now, first);
  }
  await page.removeScriptToEvaluateOnNewDocument(identifier);
});

test("a double click takes one offshoot, and one step of the guide", async () => {
  await open(fan("w^2"), "ω²");
  await click("#guide-start");
  await shows("#guide-title", /^1 of/);
  for (const step of [2, 3, 4]) {
    await click("#guide-next", "", 1);
    await shows("#guide-title", new RegExp(`^${step} of`));
    await page.$eval("#guide-next", (next) => next.dispatchEvent(new MouseEvent("click", { detail: 2 })));
    await pause(300);
    assert.equal(await address("guide"), String(step));
  }
  await shows("#value", "ω²");
  await click("#choices button", "3", 2);
  await shows("#value", "ω·3");
  await pause(500);
  assert.equal((await texts("#moves li")).length, 2);
});

test("the guide knows a jump for ever from a choice", async () => {
  await user.follow({ position: `omegaboard 1\n${fan("w*2")}\n`, guide: "3" });
  await click("#choices button", "Jump for ever");
  await shows("#prompt", "Red has won.");
  await shows("#guide-text", /^You jumped for ever/);
  await snap("for-ever");
});

test("Red replies after a click on the board, and after a reload", async () => {
  await open(fan("w"), "ω");
  await click("#choices button", "4");
  await page.mouse.click(100, 600);
  await page.mouse.wheel({ deltaY: 100 });
  await shows("#value", "4");
  await user.follow({ position: `omegaboard 1\n${fan("w")}\n`, moves: "offshoot 3", reply: "1" });
  await shows("#value", "3");
  await shows("#choices", "Make the move");
  // A link to a position with Red to move stays there, until Red is asked.
  await user.follow({ position: `omegaboard 1\n${fan("w")}\n`, moves: "offshoot 3" });
  await shows("#value", "4");
  await click("#choices button", "Let Red move");
  await shows("#value", "3");
});

test("with the pawn selected, a click on an offshoot's label plays it", async () => {
  await open("tree relay w", "ω");
  await user.goTo("0,0");
  await restingView();
  await user.showsInTheMiddle("28,28,28");
  await click("#board");
  const label = await page.$eval("canvas", (canvas) => {
    const { data, width } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(
      0,
      0,
      canvas.width,
      canvas.height,
    );
    const { left, top } = canvas.getBoundingClientRect();
    const at =
      data.findIndex(
        (red, index) => index % 4 === 0 && red === 255 && data[index + 1] === 226 && data[index + 2] === 168,
      ) / 4;
    return { x: left + (at % width) + 20, y: top + Math.floor(at / width) + 6 };
  });
  await page.mouse.click(label.x, label.y);
  await shows("#moves .name", /^offshoot \d$/);
});

test("quick edits all arrive, and are undone one by one, back to the game", async () => {
  await user.follow({ position: `omegaboard 1\n${fan("3")}\n`, moves: "offshoot 0", view: "-100,0,5" });
  await shows("#value", "3");
  await click("#edit-tab");
  const [x, y] = await spotOf("#board");
  for (let step = 0; step < 5; ++step) await page.mouse.click(x + 32 * step, y - 32 * step);
  const edits = async () => (await address("position")).match(/^r -\d+,\d$/gm)?.length ?? 0;
  await until(async () => (await edits()) === 5);
  assert.equal(await valueOf("#ordinal"), "");
  await page.reload();
  await click("#edit-tab");
  await click("#undo-edit", "", 2);
  await until(async () => (await edits()) === 3);
  await click("#undo-edit", "", 3);
  await until(async () => (await address("moves")) === "offshoot 0");
  assert.equal(await address("position"), `omegaboard 1\n${fan("3")}\n`);
  await page.waitForSelector("#undo-edit:disabled");
});

test("the menus and the ordinal box describe the position, and warnings appear", async () => {
  const controls = () =>
    Promise.all(["#ordinal", "#rules", "#edit-rules", "#example", "#layout"].map(valueOf));
  const describe = (/** @type {string[]} */ ...wanted) =>
    until(async () => String(await controls()) === String(wanted), controls);
  await open("rules free-stop\ntree king-fork w+1", "ω + 1");
  await describe("w + 1", "free-stop", "free-stop", "", "doubling");
  await page.select("#example", "paper:5");
  await describe("", "standard", "standard", "paper:5", "doubling");
  await enter("#ordinal", "2w");
  await describe("w", "standard", "standard", "", "doubling");
  await shows("#message", /2w|w\*2/);
  await page.select("#edit-rules", "unforced");
  await shows("#message", /relay is not proved for the unforced rules/);
  await describe("w", "unforced", "unforced", "", "doubling");
  await back();
  await describe("w", "standard", "standard", "", "doubling");
  await back();
  await describe("", "standard", "standard", "paper:5", "doubling");
});

test("a verdict names its rules, stays with its line, and the line is saved whole", async () => {
  await open(`# Mine.\n${fan("3")}`, "3");
  await click("#verify-tab");
  await enter("#claim", "2");
  await shows("#verdict p", /^refuted.*standard rules/);
  await click("#verdict > button");
  await click("#redo");
  await shows("#moves [aria-current=true]", /^1\.Black/);
  await shows("#line-verdict", /^refuted.*standard rules/);
  await snap("line");
  const { text } = await download("#line-save");
  assert.equal(text.match(/^move /gm)?.length, (await texts("#moves li")).length);
  assert.match(text, /^# Mine\.$/m);
  await click("#line-leave");
  await shows("#verdict p", /^refuted/);
  await enter("#ordinal", "4");
  await shows("#value", "4");
  assert.deepEqual(await texts("#verdict p, #line-verdict"), []);
  await click("#play-tab");
  await click("#choices button", "Make the move");
  await shows("#value", "3");
});

test("Best move says when there is none, and Go there takes its own words", async () => {
  await open(fan("w^2"), "ω²");
  await click("#best");
  await shows("#message", /^There is no best move/);
  assert.equal(await address("moves"), "");
  const hint = await page.$eval("input#place", (box) => box.placeholder);
  const seen = new Set([await restingView()]);
  for (const words of [...hint.split(" or "), "Offshoot 4"]) {
    await enter("#place", words);
    await until(async () => !seen.has(await restingView()));
    seen.add(await restingView());
  }
  assert.match([...seen][1] ?? "", /^centre 10,24 /);
});

test("offshoots are in view or pointed at, and nothing covers the arrow", async () => {
  await page.setViewport(PHONE);
  await open("layout fan\nrules unforced\ntree king-guarded w^2", "ω²");
  await snap("king-phone");
  await user.goTo("0,0").catch(() => {});
  await shows("#pointer", /offshoots/);
  await enter("#place", "9000,-9000");
  await shows("#pointer", /the action/);
  await restingView();
  await enter("#ordinal", `w^^${"2".repeat(300)}`);
  await shows("#message.error", /./);
  await snap("notice-phone");
  const covered = await page.$eval("#pointer", (pointer) => {
    const { left, right, top, bottom } = pointer.getBoundingClientRect();
    const corners = [left + 3, right - 3].flatMap((x) => [top + 3, bottom - 3].map((y) => [x, y]));
    return corners.filter(([x = 0, y = 0]) => document.elementFromPoint(x, y) !== pointer);
  });
  assert.deepEqual(covered, []);
  await page.setViewport(DESKTOP);
});

test("a far and empty view does not hold up the next", async () => {
  await open("tree relay w^2", "ω²");
  const first = await restingView();
  await page.focus("#board");
  for (const key of /** @type {const} */ (["PageDown", "PageDown", ...Array(8).fill("ArrowDown"), "Home"]))
    await page.keyboard.press(key, { delay: 150 });
  await until(async () => (await restingView()) === first);
  await page.waitForSelector("#progress", { hidden: true });
  await user.goTo("0,0");
  await user.showsInTheMiddle("28,28,28");
});

test("ω² is played out after a googol beside its outline, saved and reopened", async () => {
  await open(`# For week 3.\n${fan("w^2")}\ndraw caption "<b>Mine</b>"`, "ω²");
  await click("#outline-toggle");
  await page.waitForSelector("#outline[aria-busy=false] img");
  await snap("outline");
  await enter("#move-text", "2");
  await enter("#move-text", "10^100");
  await shows("#value", /^ω \+ 1000…000$/);
  await page.waitForSelector("#outline[aria-busy=false] img");
  await snap("outline-googol");
  await click("#save-tab");
  const { text } = await download("#save-position");
  assert.match(text, /^# For week 3\.$/m);
  assert.match(text, /^draw caption "<b>Mine<\/b>"$/m);
  assert.match(omegaboard(["value", "-"], text), /^w \+ 10{100}\n/);
  await click("#play-tab");
  await click("#finish");
  await shows("#prompt", "Red has won.");
  await page.reload();
  await shows("#prompt", "Red has won.");
  assert.deepEqual((await texts("#moves .Black + .name")).slice(0, 2), ["offshoot 2", "offshoot 1000…000"]);
});

test("a link that cannot be opened says why, and leaves a board to use", async () => {
  await user.follow({ position: "omegaboard 1\nB 0,1 <i>\n" });
  await shows("#message.error", /could not be opened.*line 2/);
  await shows("#value", "2");
});
