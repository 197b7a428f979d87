// page/engine.js in a browser: progress, Cancel, and requests side by side, with either back end.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { backEndName, omegaboard, startBackEnd, startBrowser } from "./support.js";

const backEnd = await startBackEnd();
const browser = await startBrowser();
afterEach(() => assert.deepEqual(browser.faults.splice(0), []));
after(async () => {
  await browser.close();
  backEnd.stop();
});
const page = await browser.newPage();
await page.goto(backEnd.address);
await page.waitForFunction(() => document.getElementById("value")?.textContent === "2");
/** @type {import("puppeteer-core").JSHandle<typeof import("../../app/explorer/page/engine.js")>} */
const engine = await page.evaluateHandle(
  (name) => import(new URL(name, location.href).href),
  backEndName === "site" ? "main.js" : "engine.js",
);

const omega = { start: omegaboard(["generate", "w"]), moves: [] };
/** The search of finite draughts from its start goes on for minutes. */
const endless = { start: omegaboard(["examples", "paper:1"]), effort: "2000" };

/** The answer, or what was thrown. @param {string} operation @param {Record<string, string | string[]>} fields */
const ask = (operation, fields) =>
  engine.evaluate(
    (module, operation, fields) =>
      module
        .ask(operation, fields, "Testing")
        .catch((error) => (module.isCancelled(error) ? "cancelled" : error.message)),
    operation,
    fields,
  );

test("long requests show their progress, hold up no move, and are all cancelled", async () => {
  const long = Array.from({ length: 5 }, () => ask("value", endless));
  await page.waitForFunction(() =>
    /^Testing: the value for Red.* \(\d+ s\)$/.test(
      document.querySelector("#progress:not([hidden]) span")?.textContent ?? "",
    ),
  );
  assert.equal(await ask("move", { ...omega, text: "offshoot 7" }), "offshoot 7");
  await page.click("#cancel");
  assert.deepEqual(await Promise.all(long), Array(5).fill("cancelled"));
  await page.waitForSelector("#progress", { hidden: true });
  assert.equal((await ask("value", omega)).atLeast, "ω");
});

test("abandoned requests leave the engine free", async () => {
  const outcomes = await engine.evaluate(async (module, fields) => {
    const cancelled = [];
    for (let count = 0; count < 14; ++count) {
      const controller = new AbortController();
      setTimeout(() => controller.abort(), 10 * count);
      cancelled.push(
        await module.ask("value", fields, "Testing", controller.signal).catch(module.isCancelled),
      );
    }
    return cancelled;
  }, endless);
  assert.deepEqual(outcomes, Array(14).fill(true));
  assert.equal((await ask("value", omega)).atLeast, "ω");
});

test("a refusal has its reason, and the page knows whether there is Cairo", async () => {
  assert.match(await ask("open", { kind: "ordinal", text: "w^" }), /column 3/);
  assert.equal(await ask("first", {}), "");
  assert.equal(await engine.evaluate((module) => module.hasCairo()), backEndName === "explore");
});

test("input that is too deep for the stack gets a clear message, and the engine goes on", async () => {
  const text = `${"w^(".repeat(1990)}1${")".repeat(1990)}`;
  const opened = await ask("open", { kind: "ordinal", text });
  if (typeof opened === "string") assert.match(opened, /nested too deeply/);
  else assert.match(opened.start, /^tree relay w\^/m);
  assert.equal((await ask("state", omega)).turn, "Black");
});
