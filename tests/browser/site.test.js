// What only the site has: its size, its policy, its workers' failures, and the single file.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, beforeEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { singleFile } from "../../app/explorer/page/engine-single.js";
import { omegaboard, siteFolder, startBrowser, startSite } from "./support.js";

const site = await startSite();
const browser = await startBrowser();
const folder = mkdtempSync(join(tmpdir(), "omegaboard-"));
after(async () => {
  await browser.close();
  site.stop();
  rmSync(folder, { recursive: true });
});

/** @type {import("puppeteer-core").Page} */
let page;
/** The address that a test tries in vain to reach. A browser may list such attempts, and may do so late. */
let barred = "";
beforeEach(async () => {
  page = await browser.newPage();
  barred = "";
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(
    browser.faults.splice(0).filter((fault) => !barred || !fault.includes(barred)),
    [],
  );
});

/** @param {string} address @param {string} value */
async function open(address, value) {
  await page.goto(address);
  await page.waitForFunction((text) => document.getElementById("value")?.textContent === text, {}, value);
}

/** @returns {Promise<import("puppeteer-core").JSHandle<typeof import("../../app/explorer/page/engine.js")>>} */
const engine = () => page.evaluateHandle(() => import(new URL("main.js", location.href).href));

test("it takes at most 3 MB compressed", () => {
  const sizes = readdirSync(siteFolder).map((name) => gzipSync(readFileSync(join(siteFolder, name))).length);
  assert.ok(sizes.reduce((a, b) => a + b) <= 3e6, sizes.join(" + "));
});

test("a picture that is asked for at once waits for the fonts", async () => {
  const start = omegaboard(["generate", "w"]);
  await page.goto(site.address);
  const picture = await (
    await engine()
  ).evaluate(
    async (module, start) =>
      (await module.request("diagram", { start, kind: "outline", format: "svg" }, "")).text(),
    start,
  );
  assert.equal(
    picture,
    omegaboard(["render", "-", "--view", "outline", "--format", "svg", "-o", "-"], start),
  );
});

test("a worker is ended when its long request is abandoned, or its memory runs out", async () => {
  await page.evaluateOnNewDocument(() => {
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      document.title += " ended";
      terminate.call(this);
    };
    // As on a small telephone.
    const limit = `{ const { grow } = WebAssembly.Memory.prototype;
      WebAssembly.Memory.prototype.grow = function (pages) {
        if (this.buffer.byteLength > 4e7) throw new RangeError();
        return grow.call(this, pages);
      } }`;
    const { createObjectURL } = URL;
    URL.createObjectURL = (/** @type {Blob} */ blob) =>
      createObjectURL(new Blob([limit, blob], { type: blob.type }));
  });
  await open(site.address, "2");
  const module = await engine();
  const start = omegaboard(["examples", "paper:1"]);
  await module.evaluate(
    async ({ ask }, start) => {
      document.title = "";
      const controller = new AbortController();
      setTimeout(() => controller.abort(), 200);
      await ask("standalone", { start, breadth: "30" }, "", controller.signal).catch(() => {});
    },
    omegaboard(["generate", "w^3"]),
  );
  await page.waitForFunction(() => document.title === "ended");
  const refusal = await module.evaluate(
    ({ ask }, start) => ask("value", { start, effort: "2000" }, "").catch(String),
    start,
  );
  assert.match(refusal, /needs more memory/);
  assert.equal(await page.title(), "ended ended");
  const value = await module.evaluate(
    ({ ask }, start) => ask("value", { start }, ""),
    omegaboard(["generate", "w"]),
  );
  assert.equal(value.atLeast, "ω");
});

test("one file works from disk, keeps a position's text as text, and holds all that it needs", async () => {
  const hostile = `</script><!--<script><img id="injected" src="x"> $& $' \u2028`;
  const text = `# ${hostile}\n${omegaboard(["generate", "7"])}`;
  await open(site.address, "2");
  const saved = await (
    await engine()
  ).evaluate(async (module, text) => (await module.singleFileWith(text)).text(), text);
  const built = await singleFile(async (name) => new Blob([readFileSync(join(siteFolder, name))]), text);
  for (const [name, file] of Object.entries({ saved, built })) {
    const path = join(folder, `${name}.html`);
    writeFileSync(path, file);
    await open(pathToFileURL(path).href, "7");
    assert.equal(await page.$("#injected"), null);
  }
  await page.click("#save-tab");
  assert.ok(String((await browser.download(() => page.click("#save-record"))).bytes).includes(hostile));
  assert.match(String((await browser.download(() => page.click("#save-svg"))).bytes), /<svg/);
  // The tab of a file may not even reach the site that it came from.
  barred = site.address;
  const before = site.requests.length;
  await page.evaluate((address) => fetch(address, { mode: "no-cors" }).catch(() => {}), site.address);
  assert.equal(site.requests.length, before);
});

test("its policy lets no request reach another server", async (context) => {
  const other = await startSite();
  context.after(other.stop);
  barred = other.address;
  await open(site.address, "2");
  await page.evaluate(async (address) => {
    await fetch(address, { mode: "no-cors" }).catch(() => {});
    await Object.assign(new Image(), { src: address })
      .decode()
      .catch(() => {});
    const script = `fetch("${address}", { mode: "no-cors" }).catch(() => {}).then(() => postMessage(0))`;
    await new Promise((resolve) => (new Worker(URL.createObjectURL(new Blob([script]))).onmessage = resolve));
  }, other.address);
  assert.deepEqual(other.requests, []);
  assert.ok(site.requests.length > 0);
});
