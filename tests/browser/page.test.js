// Drives each part of the page as a patient user would.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { backEndName, browserName, omegaboard } from "./support.js";
import { BLACK, DESKTOP, RED, startUser, until } from "./user.js";

const user = await startUser();
const { page, server, shows, click, enter, snap, goTo, download, texts, address } = user;
const folder = mkdtempSync(join(tmpdir(), "omegaboard-"));
after(() => rmSync(folder, { recursive: true }));
await page.goto(server.address);
await shows("#value", "2");

/** @param {string} ordinal @param {string} shown */
async function build(ordinal, shown, layout = "fan") {
  await click("#new-tab");
  await page.$eval("#layout", (menu, value) => Object.assign(menu, { value }), layout);
  await click("#play-tab");
  await enter("#ordinal", ordinal);
  await until(async () => {
    const position = await address("position");
    const isBuilt = position.endsWith(`tree relay ${ordinal}\n`) && !(await address("moves"));
    return isBuilt && position.includes("layout fan") === (layout === "fan");
  });
  await shows("#value", shown);
}

/** @param {string} name @param {string | Buffer} bytes */
function keep(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** @param {string} path */
async function upload(path) {
  await click("#new-tab");
  await (await page.$("input#file"))?.uploadFile(path);
  await click("#play-tab");
}

test("the guide leads from 2 through ω to ω²", async () => {
  await snap("guide-1");
  await click("#choices button");
  await shows("#value", "1");
  await shows("#prompt", /only one move/);
  await click("#choices button");
  await shows("#prompt", "Red has won.");
  await shows("#guide-text", /At 0 you had no move/);
  for (const value of ["ω", "ω·2", "ω²"]) {
    await click("#guide-next");
    await shows("#value", value);
    await snap(`guide-${value}`);
  }
});

test("in the guide's last step a student plays Red, loses the win, and takes it back", async () => {
  await user.follow({ position: "omegaboard 1\ntree relay 1\n", guide: "4" });
  await click("#guide-next");
  await shows("#prompt", "Your move: choose an option.");
  await shows("#value", "3");
  await shows("#tree .current.reds", /2$/);
  await snap("guide-red");
  await click("#choices button", "Option 0");
  await shows("#value", "none");
  await shows("#meaning", /^Move 2 gave up Red's win/);
  await shows("#guide-text", /go on for ever/);
  await snap("guide-red-lost");
  await click("#undo");
  await shows("#guide-text", /^Two of your pawns/);
  await click("#choices button", "Option 1");
  await shows("#value", "2");
  await click("#choices button", "Option 0");
  await shows("#value", "1");
  await click("#choices button", "Make the move");
  await shows("#prompt", "Red has won.");
  await shows("#guide-text", /value-reducing strategy/);
  await enter("#ordinal", "7");
  await shows("#value", "7");
  assert.equal(await user.valueOf("#side"), "Black");
});

test("w*2 is played to the end, with undo, reload and Back", async () => {
  await build("w*2", "ω·2");
  await click("#choices button", "1");
  await shows("#value", "ω + 1");
  await shows("#tree .current", /ω \+ 1$/);
  await click("#choices button", "Make the move");
  await shows("#value", "ω");
  await page.reload();
  await shows("#countdown", "ω·2ω + 2ω + 1ω");
  await page.evaluate(() => history.back());
  await shows("#value", "ω + 1");
  await page.evaluate(() => history.forward());
  await shows("#value", "ω");
  await enter("#move-text", "2");
  await shows("#value", "2");
  await snap("playing");
  await click("#undo");
  await shows("#value", "ω");
  await enter("#move-text", "3");
  await shows("#value", "3");
  await click("#finish");
  await shows("#prompt", "Red has won.");
  await shows("#value", "0");
  await click("#save-tab");
  const record = await download("#save-record");
  assert.equal(record.text.match(/^move /gm)?.length, 12);
  assert.match(omegaboard(["value", record.path]), /^0\n/);
  await build("5", "5");
  await upload(record.path);
  await shows("#prompt", "Red has won.");
  assert.equal((await texts("#moves li")).length, 12);
});

test("Black names a googol and a million, and skips the chains", async () => {
  await build("w^2", "ω²");
  await snap("fan");
  await enter("#move-text", "2");
  await shows("#value", "ω·2");
  await enter("#move-text", "10^100");
  await shows("#value", /^ω \+ 1000…000$/);
  await snap("googol");
  await click("#skip");
  await shows("#value", "ω");
  await enter("#move-text", "1,000,000");
  await shows("#skip", "Skip 1000000 moves");
  await click("#skip");
  await shows("#prompt", "Red has won.");
  await click("#save-tab");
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
  await click("#board");
  await shows("#moves .name", "offshoot 2");
  await shows("#value", "2");
  await click("#undo");
  await shows("#value", "ω");
  await goTo(offshootOfOmega(3).fork);
  await click("#edit-tab");
  await click("#board");
  await shows("#value", "3");
  await snap("edited");
  await click("#undo-edit");
  await shows("#value", "ω");
  await enter("#line", "ray r 1,9 step 6,6");
  await shows("#value", /^at least/);
});

test("Red is played by clicking a piece and its square", async () => {
  await click("#new-tab");
  await page.select("#example", "paper:5");
  await shows("#value", "2");
  await goTo("0,2");
  await page.select("#side", "Red");
  await user.showsInTheMiddle(RED);
  await click("#board");
  await goTo("1,1");
  await click("#board");
  await shows("#moves .name", "0,0 x 2,2");
  await shows("#value", "1");
  await page.select("#side", "Black");
});

test("a tree, other rules, and a refutation to step through", async () => {
  await click("#new-tab");
  await page.select("#rules", "free-stop");
  await until(async () => (await address("position")).includes("rules free-stop"));
  await enter("#tree-text", "[chain(n^2 + 1) for n]");
  await click("#tree-build");
  await shows("#value", "ω");
  await click("#play-tab");
  await shows("#setting", /free-stop.*king-fork/);
  await page.select("#rules", "standard");
  await shows("#setting", /standard.*relay/);
  await build("3", "3");
  await click("#verify-tab");
  await enter("#claim", "2");
  await shows("#verdict p", /^refuted/);
  await snap("refuted");
  await click("#verdict > button");
  await shows("#line-reason", /Step through/);
  await click("#redo");
  await shows("#moves [aria-current=true]", /^1\.Black/);
});

test("a cycle is refused until it is asked for, and is then laid in the fan", async () => {
  await user.open("tree relay 3", "3");
  await click("#new-tab");
  await enter("#tree-text", "digraph { root=a; a -> b -> a }");
  await click("#tree-build");
  await shows("#message.error", /--endless/);
  await click("#endless");
  await click("#tree-build");
  await shows("#value", "none");
  await shows("#message", /layout fan/);
  assert.equal(await user.valueOf("#layout"), "fan");
  await snap("endless");
});

test("stored addresses open whole", async () => {
  const stored = readFileSync(new URL("../stored/addresses.txt", import.meta.url), "utf8").split("\n");
  const open = async (/** @type {number} */ line) => {
    await page.goto("about:blank");
    await page.goto(server.address + stored[line]);
  };
  await open(0);
  await shows("#value", "ω + 3");
  await shows("#guide-title", /^3 of/);
  await shows("#moves .undone .name", "forced");
  await shows("#bearings", /^centre 40,60 /);
  assert.equal(await user.valueOf("#side"), "both");
  await open(1);
  await shows("#countdown", "321");
  await page.waitForSelector("#outline img");
  await page.waitForSelector("#undo-edit:enabled");
  await open(2);
  await click("#redo");
  await shows("#moves [aria-current=true]", /option 1/);
  await shows("#value", "2");
});

test("the view follows a jump of more than 2^100 squares", async () => {
  await user.open("tree relay w", "ω");
  await enter("#move-text", "120");
  await shows("#value", "120");
  await shows("#bearings", /…\d+ · \d\d\d? squares across/);
  await snap("far");
  await click("#save-tab");
  const moves = omegaboard(["moves", (await download("#save-record")).path]);
  const [x = "", y = ""] = moves.split(/[, ]/);
  assert.ok(BigInt(y) > 2n ** 100n);
  await click("#play-tab");
  await enter("#place", `${x},${y}`);
  await user.showsInTheMiddle(BLACK);
  await goTo("0,0");
  await shows("#pointer", /the action, .*×10³/);
});

test("zooming out shows ladders as lines, and a subtree can be found", async () => {
  await build("w^2", "ω²", "doubling");
  await page.focus("#board");
  await page.keyboard.press("PageDown");
  await shows("#bearings", /\d\d,\d\d\d squares across/);
  await snap("lines");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await shows("#board-note", /Too many ladders/);
  await snap("lines-far");
  await enter("#place", "3.1");
  await shows("#bearings", / \d\d\d? squares across/);
});

test("exponents are raised, and no more than they", async () => {
  await enter("#ordinal", "w^(w^(w*2)) + w^w*3");
  await page.waitForSelector("#value sup");
  assert.equal(
    await page
      .$eval("#value", (value) => value.innerHTML)
      .then((html) => html.replace(/<sup[^>]*>/g, "{").replaceAll("</sup>", "}")),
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
  await click("#edit-tab");
  await enter("#line", "rules <b>x</b>");
  await shows("#message.error", /unknown rule set '<b>x<\/b>'/);
  const opened = omegaboard(["generate", "w"]);
  await user.follow({ position: opened, moves: "<img src=x>", made: "0" });
  await click("#play-tab");
  await shows("#moves .name", "<img src=x>");
  assert.equal((await page.$$("img, #message b")).length, 0);
  await shows("#value", "ω");
});

test("a slow request shows progress, lets the board pan, and can be cancelled", async () => {
  await build("1400", "1400");
  await click("#save-tab");
  await click("#save-standalone");
  await shows("#progress", /(position|picture) \d+ of/);
  const before = String(await texts("#bearings"));
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(500, 450);
  await page.mouse.up();
  await until(async () => String(await texts("#bearings")) !== before);
  await click("#cancel");
  await page.waitForSelector("#progress", { hidden: true });
  await build("7", "7");
});

const touch = { skip: browserName === "firefox" && "a pinch is sent through Chromium's own protocol" };
test("on a phone, two fingers zoom and nothing overflows", touch, async () => {
  await page.setViewport({ width: 390, height: 780 });
  await click("#guide-start");
  await shows("#value", "2");
  await click("#play-tab");
  await click("#guide-next");
  await shows("#value", "ω");
  await snap("phone");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await goTo("0,0");
  const screen = await page.createCDPSession();
  const fingers = (/** @type {number} */ apart) =>
    [-1, 1].map((id) => ({ id: id + 1, x: 180 + id * apart, y: 220 }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(120) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(20) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await shows("#bearings", / 1\d\d squares across/);
  await page.setViewport(DESKTOP);
});

test("the view is exported, and the stand-alone file plays with no server", async () => {
  await build("w + 1", "ω + 1");
  await click("#save-tab");
  const marks = { png: /^.PNG/, svg: /<svg/, tikz: /\\begin\{tikzpicture\}/ };
  for (const [format, mark] of Object.entries(marks))
    assert.match((await download(`#save-${format}`)).text, mark);
  if (backEndName === "site") {
    await click("#save-pdf");
    await shows("#message.error", /Cairo.*omegaboard|omegaboard.*Cairo/s);
  } else {
    assert.match((await download("#save-pdf")).text, /^%PDF/);
  }
  assert.match(omegaboard(["value", (await download("#save-position")).path]), /^w \+ 1\n/);
  await snap("save");
  const path = keep("game.html", (await download("#save-standalone")).bytes);
  server.stop();
  await page.goto(pathToFileURL(path).href);
  await shows("#value", "ω + 1");
  await click("#choices button");
  await shows("#value", "ω");
  await shows("#choices", /^012/);
  await snap("standalone");
  await click("#choices button", "1");
  await shows("#prompt", /only one move/);
  await click("#choices button");
  await shows("#prompt", "Red has won.");
  await shows("#countdown", "ω + 1ω210");
});

test("a stand-alone file states its own rules", async () => {
  const openFile = async (/** @type {string} */ name, /** @type {string} */ lines) => {
    const path = join(folder, `${name}.html`);
    omegaboard(["standalone", "-", "-o", path], `omegaboard 1\n${lines}\n`);
    await page.goto(pathToFileURL(path).href);
    await click("summary", "What are the rules?");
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
    assert.equal(
      /If you can jump/.test(String(await texts("header, #all-rules"))),
      said.source.startsWith("If"),
    );
  }
  await openFile("checkers", "edges 0,0 7,7\nb 0,0\nr 0,2 2,2 3,3");
  await shows("#all-rules", /far row becomes a king/);
  assert.doesNotMatch(String(await texts("#all-rules")), /infinite/);
});
