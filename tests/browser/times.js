// Prints the times in docs/site.md, in milliseconds, for the browser and the back end that support.js chooses.
// Each is the median of five visits, each in a new browser, as the page's own clock has it.
import { startBackEnd, startBrowser } from "./support.js";

const VISITS = 5;
const GOOGOL = `1${"0".repeat(100)}`;

/** Runs in the page. Notes when pieces were first drawn, which is when Red's colour is first used. */
function watchBoard() {
  const { fill } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fill = function (/** @type {any[]} */ ...parts) {
    if (this.fillStyle === "#d02f2f") document.documentElement.dataset.drawn ??= String(performance.now());
    fill.apply(this, /** @type {any} */ (parts));
  };
}

/** Runs in the page. From naming an offshoot until Red's reply is listed. @param {string} number */
function timeMove(number) {
  const count = () => document.querySelectorAll("#moves button").length;
  const [before, start] = [count(), performance.now()];
  /** @type {HTMLInputElement} */ (document.getElementById("move-text")).value = number;
  /** @type {HTMLFormElement} */ (document.getElementById("typed")).requestSubmit();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => count() >= before + 2 && resolve(performance.now() - start));
    observer.observe(document.body, { childList: true, subtree: true });
  });
}

const backEnd = await startBackEnd();
/** @type {Record<string, number[]>} */
const times = {};
/** @param {string} name @param {unknown} time */
const note = (name, time) => (times[name] ??= []).push(Math.round(Number(time)));
for (let visit = 0; visit < VISITS; ++visit) {
  const browser = await startBrowser();
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(watchBoard);
  await page.goto(backEnd.address);
  note(
    "first board",
    await (await page.waitForFunction(() => document.documentElement.dataset.drawn)).jsonValue(),
  );
  for (const number of ["3", GOOGOL]) {
    await page.$eval("#ordinal", (box) =>
      Object.assign(box, { value: "w^2" }).closest("form")?.requestSubmit(),
    );
    await page.waitForFunction(
      () =>
        document.querySelectorAll("#moves button").length === 0 &&
        document.getElementById("value")?.textContent?.startsWith("ω"),
    );
    for (const turn of ["first", "second"]) {
      note(
        `${turn} move, offshoot ${number === GOOGOL ? "10^100" : number}`,
        await page.evaluate(timeMove, number),
      );
    }
  }
  await browser.close();
}
backEnd.stop();
for (const [name, list] of Object.entries(times)) {
  console.log(`${name}: ${list.sort((a, b) => a - b)[(VISITS - 1) / 2]} (${list.join(" ")})`);
}
