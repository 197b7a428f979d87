// Drives the page in Chromium as a user would. SCREENSHOTS names a folder to keep pictures in.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { omegaboard, startChromium, startExplorer } from "./support.js";

const server = await startExplorer();
const browser = await startChromium();
const folder = mkdtempSync(join(tmpdir(), "omegaboard-"));
const context = await browser.newContext({
  viewport: { width: 1280, height: 800 },
  reducedMotion: "reduce",
  hasTouch: true,
});
context.setDefaultTimeout(45_000);
const page = await context.newPage();
/** @type {string[]} */
const faults = [];
page.on("pageerror", (error) => faults.push(error.message));
page.on("request", (sent) => {
  if (/^http/.test(sent.url()) && !sent.url().startsWith(server.address)) faults.push(sent.url());
});
afterEach(() => assert.deepEqual(faults.splice(0), []));
after(async () => {
  await browser.close();
  server.stop();
  rmSync(folder, { recursive: true });
});

/** Waits until an element has this text. @param {string} selector @param {string | RegExp} text */
async function shows(selector, text) {
  const hasText = typeof text === "string" ? new RegExp(`^${text.replace(/[+*^().]/g, "\\$&")}$`) : text;
  await page
    .locator(selector, { hasText })
    .first()
    .waitFor()
    .catch(async () => {
      const found = await page.locator(`${selector}, #message-text`).allTextContents();
      assert.fail(`${selector} should show ${text}, and the page has ${JSON.stringify(found)}`);
    });
}

/** @param {string} name */
async function snap(name) {
  if (!process.env.SCREENSHOTS) return;
  await page.waitForTimeout(1200);
  await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

/** @param {string} selector @param {string} text */
async function enter(selector, text) {
  await page.fill(selector, text);
  await page.press(selector, "Enter");
}

/** @param {string} ordinal @param {string} shown */
async function build(ordinal, shown, layout = "fan") {
  await page.click("#new-tab");
  await page.selectOption("#layout", layout);
  await page.click("#play-tab");
  await enter("#ordinal", ordinal);
  await page.waitForURL(
    (url) =>
      !url.hash.includes("moves") &&
      url.hash.includes("layout+fan") === (layout === "fan") &&
      /tree relay (.*)\n$/.exec(new URLSearchParams(url.hash.slice(1)).get("position") ?? "")?.[1] ===
        ordinal,
  );
  await shows("#value", shown);
}

/** Brings a square to the middle of the board. @param {string} square */
async function goTo(square) {
  await page.click("#play-tab");
  await enter("#place", square);
  await shows("#bearings", new RegExp(`^centre ${square} · [23]\\d squares`));
}

/** @param {string} selector */
async function download(selector) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return { path, text: readFileSync(path, "latin1") };
}

/** Whether the middle of the board comes to show a black piece. */
const showsBlackPiece = () =>
  page.waitForFunction(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#board"));
    return (
      canvas
        .getContext("2d")
        ?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
        .data.join() === "28,28,28,255"
    );
  });

test("the guide leads from 2 through ω to ω²", async () => {
  await page.goto(server.address);
  await shows("#value", "2");
  await snap("guide-1");
  await page.click("#choices button");
  await shows("#value", "1");
  await shows("#prompt", /only one move/);
  await page.click("#choices button");
  await shows("#prompt", "Red has won.");
  await shows("#guide-text", /At 0 you had no move/);
  for (const value of ["ω", "ω·2", "ω²"]) {
    await page.click("#guide-next");
    await shows("#value", value);
    await snap(`guide-${value}`);
  }
});

test("w*2 is played to the end, with undo, reload and Back", async () => {
  await build("w*2", "ω·2");
  await page.click("#choices button:text-is('1')");
  await shows("#value", "ω + 1");
  await shows("#tree .current", /ω \+ 1$/);
  await page.click("#choices button:text-is('Make the move')");
  await shows("#value", "ω");
  await page.reload();
  await shows("#countdown", "ω·2ω + 2ω + 1ω");
  await page.goBack();
  await shows("#value", "ω + 1");
  await page.goForward();
  await shows("#value", "ω");
  await enter("#move-text", "2");
  await shows("#value", "2");
  await snap("playing");
  await page.click("#undo");
  await shows("#value", "ω");
  await enter("#move-text", "3");
  await shows("#value", "3");
  await page.click("#finish");
  await shows("#prompt", "Red has won.");
  await shows("#value", "0");
  await page.click("#save-tab");
  const record = await download("#save-record");
  assert.equal(record.text.match(/^move /gm)?.length, 12);
  assert.match(omegaboard(["value", record.path]), /^0\n/);
  await build("5", "5");
  await page.setInputFiles("#file", record.path);
  await shows("#prompt", "Red has won.");
  assert.equal(await page.locator("#moves li").count(), 12);
});

test("Black names a googol and a million, and skips the chains", async () => {
  await build("w^2", "ω²");
  await snap("fan");
  await enter("#move-text", "2");
  await shows("#value", "ω·2");
  await enter("#move-text", "10^100");
  await shows("#value", /^ω \+ 1000/);
  await snap("googol");
  await page.click("#skip");
  await shows("#value", "ω");
  await enter("#move-text", "1,000,000");
  await shows("#skip", "Skip 1000000 moves");
  await page.click("#skip");
  await shows("#prompt", "Red has won.");
  await page.click("#save-tab");
  const record = await download("#save-record");
  assert.match(record.text, /^move skip 1000000$/m);
  assert.match(omegaboard(["value", record.path]), /^0\n/);
});

/** Where Black's move to an offshoot of ω turns off, and where it ends. @param {number} number */
function offshootOfOmega(number) {
  const listed = omegaboard(["moves", "-", "--limit", "9"], "omegaboard 1\ntree relay w\n");
  const finite = listed.split("\n").filter((line) => /\d$/.test(line));
  const squares = finite[number]?.split(" x ") ?? [];
  return { fork: squares.at(-2) ?? "", rest: squares.at(-1) ?? "" };
}

test("a click on a resting square plays there, and one pawn turns ω into 3", async () => {
  await build("w", "ω", "doubling");
  await goTo(offshootOfOmega(2).rest);
  await page.click("#board");
  await shows("#moves .name", "offshoot 2");
  await shows("#value", "2");
  await page.click("#undo");
  await shows("#value", "ω");
  await goTo(offshootOfOmega(3).fork);
  await page.click("#edit-tab");
  await page.click("#board");
  await shows("#value", "3");
  await snap("edited");
  await page.click("#undo-edit");
  await shows("#value", "ω");
  await enter("#line", "ray r 1,9 step 6,6");
  await shows("#value", /^at least/);
});

test("Red is played by clicking a piece and its square", async () => {
  await page.click("#new-tab");
  await page.selectOption("#example", "paper:5");
  await shows("#value", "2");
  await goTo("0,2");
  await page.selectOption("#side", "Red");
  await page.click("#board");
  await goTo("1,1");
  await page.click("#board");
  await shows("#moves .name", "0,0 x 2,2");
  await shows("#value", "1");
  await page.selectOption("#side", "Black");
});

test("a tree, other rules, and a refutation to step through", async () => {
  await page.click("#new-tab");
  await page.selectOption("#rules", "free-stop");
  await page.click("#tree-build");
  await shows("#value", "ω");
  assert.match((await page.textContent("#setting")) ?? "", /free-stop.*king-fork/);
  await page.selectOption("#rules", "standard");
  await build("3", "3");
  await page.click("#verify-tab");
  await enter("#claim", "2");
  await shows("#verdict p", /^refuted/);
  await snap("refuted");
  await page.click("#verdict > button");
  await shows("#message", /Step through/);
  await page.click("#redo");
  await shows("#moves [aria-current=true]", /^1\.Black/);
  await page.selectOption("#side", "Black");
});

test("the view follows a jump of more than 2^100 squares", async () => {
  await build("w", "ω", "doubling");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await enter("#move-text", "120");
  await shows("#bearings", /×10³. squares across/);
  await shows("#value", "120");
  await shows("#bearings", /…\d+ · \d\d\d? squares across/);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await snap("far");
  await page.click("#save-tab");
  const moves = omegaboard(["moves", (await download("#save-record")).path]);
  const [x = "", y = ""] = moves.split(/[, ]/);
  assert.ok(BigInt(y) > 2n ** 100n);
  await page.click("#play-tab");
  await enter("#place", `${x},${y}`);
  await showsBlackPiece();
  await goTo("0,0");
  await shows("#pointer", /the action, .*×10³/);
});

test("zooming out shows ladders as lines, and a subtree can be found", async () => {
  await build("w^2", "ω²", "doubling");
  await page.press("#board", "PageDown");
  await shows("#bearings", /\d\d,\d\d\d squares across/);
  await snap("lines");
  await page.press("#board", "PageDown");
  await page.press("#board", "PageDown");
  await shows("#board-note", /Too many ladders/);
  await snap("lines-far");
  await enter("#place", "3.1");
  await shows("#bearings", / \d\d\d? squares across/);
});

test("exponents are raised, and no more than they", async () => {
  await enter("#ordinal", "w^(w^(w*2)) + w^w*3");
  await page.locator("#value sup").first().waitFor();
  assert.equal(
    await page.innerHTML("#value").then((html) => html.replace(/<sup[^>]*>/g, "{").replaceAll("</sup>", "}")),
    "ω{ω{ω·2}} + ω{ω}·3",
  );
  await enter("#ordinal", "w^(w^w + 1)*2");
  await shows("#value > sup", "ωω+1");
  await shows("#value sup sup", "ω");
});

test("a bad expression is explained, and text stays text", async () => {
  await build("w", "ω");
  await enter("#ordinal", "w^^2");
  await shows("#message.error", /column/);
  await snap("error");
  await page.click("#edit-tab");
  await enter("#line", "rules <b>x</b>");
  await shows("#message.error", /unknown rule set '<b>x<\/b>'/);
  const opened = omegaboard(["generate", "w"]);
  await page.goto(
    `${server.address}#${new URLSearchParams({ position: opened, moves: "<img src=x>", made: "0" })}`,
  );
  await page.click("#play-tab");
  await shows("#moves .name", "<img src=x>");
  assert.equal(await page.locator("img, #message b").count(), 0);
  await shows("#value", "ω");
});

test("a slow request shows progress, lets the board pan, and can be cancelled", async () => {
  await build("1400", "1400");
  await page.click("#save-tab");
  await page.click("#save-standalone");
  await shows("#progress", /(position|picture) \d+ of/);
  const before = await page.textContent("#bearings");
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(500, 450);
  await page.mouse.up();
  await page.locator("#bearings", { hasNotText: before ?? "" }).waitFor();
  await Promise.all([page.waitForResponse("**/api/cancel"), page.click("#cancel")]);
  await page.locator("#progress").waitFor({ state: "hidden" });
});

test("on a phone, two fingers zoom and nothing overflows", async () => {
  await page.setViewportSize({ width: 390, height: 780 });
  await page.click("#guide-start");
  await shows("#value", "2");
  await page.click("#play-tab");
  await page.click("#guide-next");
  await shows("#value", "ω");
  await snap("phone");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await goTo("0,0");
  const touch = await context.newCDPSession(page);
  const fingers = (/** @type {number} */ apart) =>
    [-1, 1].map((id) => ({ id: id + 1, x: 180 + id * apart, y: 220 }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(120) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(20) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await shows("#bearings", / 1\d\d squares across/);
  await page.setViewportSize({ width: 1280, height: 800 });
});

test("the view is exported, and the stand-alone file plays with no server", async () => {
  await build("w + 1", "ω + 1");
  await page.click("#save-tab");
  const marks = { png: /^.PNG/, svg: /<svg/, pdf: /^%PDF/, tikz: /\\begin\{tikzpicture\}/ };
  for (const [format, mark] of Object.entries(marks))
    assert.match((await download(`#save-${format}`)).text, mark);
  assert.match(omegaboard(["value", (await download("#save-position")).path]), /^w \+ 1\n/);
  await snap("save");
  const { path } = await download("#save-standalone");
  server.stop();
  await page.goto(pathToFileURL(path).href);
  await shows("#value", "ω + 1");
  await page.click("#choices button");
  await shows("#value", "ω");
  await shows("#choices", /^012/);
  await snap("standalone");
  await page.click("#choices button:text-is('1')");
  await shows("#prompt", /only one move/);
  await page.click("#choices button");
  await shows("#prompt", "Red has won.");
  await shows("#countdown", "ω + 1ω210");
});

test("a stand-alone file states its own rules", async () => {
  const openFile = async (/** @type {string} */ name, /** @type {string} */ lines) => {
    const path = join(folder, `${name}.html`);
    omegaboard(["standalone", "-", "-o", path], `omegaboard 1\n${lines}\n`);
    await page.goto(pathToFileURL(path).href);
    await page.click("summary:text-is('What are the rules?')");
    await snap(`standalone-${name}`);
  };
  for (const [rules, construction, said] of /** @type {const} */ ([
    ["standard", "relay", /If you can jump you must, and you must go on/],
    ["free-stop", "king-fork", /If you can jump you must, but you may stop/],
    ["unforced", "king-guarded", /You need not jump, and you may stop/],
    ["must-finish", "king-finish", /You need not jump, but if you do you must go on/],
  ])) {
    await openFile(rules, `rules ${rules}\ntree ${construction} 2`);
    await shows("header", said);
    await shows("#all-rules", said);
    await shows("#all-rules", /infinite chain of jumps/);
    assert.equal(/If you can jump/.test(await page.innerText("body")), said.source.startsWith("If"));
  }
  await openFile("checkers", "edges 0,0 7,7\nb 0,0\nr 0,2 2,2 3,3");
  await shows("#all-rules", /far row becomes a king/);
  assert.doesNotMatch(await page.innerText("#all-rules"), /infinite/);
});
