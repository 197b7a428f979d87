// A user of the page: what they do, and what they wait to see. SCREENSHOTS names a folder to keep pictures in.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { backEndName, browserName, startBackEnd, startBrowser } from "./support.js";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 700 };

/** Waits until something holds. @param {() => unknown} holds @param {() => unknown} describe */
export async function until(holds, describe = () => holds) {
  for (const end = Date.now() + 60_000; Date.now() < end; await pause(40)) if (await holds()) return;
  assert.fail(`waited in vain: ${await describe()}`);
}

/** Opens the page in a browser. A test fails if the page throws, or asks anything of another site. */
export async function startUser({ reducedMotion = true } = {}) {
  const [server, browser] = await Promise.all([startBackEnd(), startBrowser({ reducedMotion })]);
  const page = await browser.newPage(DESKTOP);
  afterEach(() => assert.deepEqual(browser.faults.splice(0), []));
  after(async () => {
    await browser.close();
    server.stop();
  });

  /** Of the elements that are displayed. @param {string} selector @returns {Promise<string[]>} */
  const texts = (selector) =>
    page
      .$$eval(selector, (all) =>
        all.filter((one) => !one.closest("[hidden]")).map((one) => (one.textContent ?? "").trim()),
      )
      // The page may be reloading.
      .catch(() => []);

  /** Waits until an element has this text. @param {string} selector @param {string | RegExp} text */
  const shows = (selector, text) =>
    until(
      async () =>
        (await texts(selector)).some((one) => (typeof text === "string" ? one === text : text.test(one))),
      async () =>
        `${selector} should show ${text}, not ${await texts(`${selector}, #message-text, #progress`)}`,
    );

  /** The middle of a button, once it is there and can be pressed. @param {string} selector */
  async function spotOf(selector, text = "") {
    let spot = /** @type {[number, number] | null} */ (null);
    const find = (/** @type {Element[]} */ all, /** @type {string} */ wanted) => {
      const one = all.find((each) => !wanted || each.textContent?.trim() === wanted);
      if (!one?.checkVisibility() || one.matches(":disabled")) return null;
      one.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { x, y, width, height } = one.getBoundingClientRect();
      return /** @type {[number, number]} */ ([Math.floor(x + width / 2), Math.floor(y + height / 2)]);
    };
    await until(
      async () => (spot = await page.$$eval(selector, find, text)),
      () => `${selector} ${text} cannot be clicked`,
    );
    return spot ?? assert.fail();
  }

  /** @param {string} selector @param {string} text  Chooses among several by their words. */
  async function click(selector, text = "", count = 1) {
    // A browser may take two clicks on one spot for a double click.
    await page.mouse.move(0, 0);
    const [x, y] = await spotOf(selector, text);
    await page.mouse.click(x, y, { count });
  }

  /** @param {string} selector @param {string} text */
  async function enter(selector, text) {
    await page.$eval(
      selector,
      (box, typed) => {
        Object.assign(box, { value: typed }).dispatchEvent(new Event("input"));
        /** @type {HTMLElement} */ (box).focus();
      },
      text,
    );
    await page.keyboard.press("Enter");
  }

  /** What the address holds. @param {string} name */
  const address = async (name) =>
    new URLSearchParams((await page.evaluate(() => location.hash)).slice(1)).get(name) ?? "";

  /** Opens a link. @param {Record<string, string>} fields */
  async function follow(fields) {
    await page.goto("about:blank");
    await page.goto(`${server.address}#${new URLSearchParams(fields)}`);
  }

  return {
    server,
    browser,
    page,
    texts,
    shows,
    spotOf,
    click,
    enter,
    address,
    follow,

    /** The value of a box or a menu. @param {string} selector */
    valueOf: (/** @type {string} */ selector) =>
      page.$eval(selector, (box) => /** @type {HTMLInputElement} */ (box).value),

    /** Opens a position's link, and waits for its value. @param {string} lines @param {string | RegExp} value */
    async open(lines, value) {
      await follow({ position: `omegaboard 1\n${lines}\n` });
      await shows("#value", value);
    },

    /** Brings a square to the middle of the board. @param {string} square */
    async goTo(square) {
      await click("#play-tab");
      await enter("#place", square);
      await shows("#bearings", new RegExp(`^centre ${square} · [23]\\d squares`));
    },

    /** @param {string} selector */
    async download(selector) {
      const { path, bytes } = await browser.download(() => click(selector));
      return { path, bytes, text: bytes.toString("utf8") };
    },

    /** Waits until the middle of the board has a colour, such as a piece's. @param {string} colour */
    showsInTheMiddle: (colour) =>
      until(() =>
        page.$eval(
          "canvas",
          (canvas, wanted) =>
            canvas
              .getContext("2d")
              ?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
              .data.slice(0, 3)
              .join() === wanted,
          colour,
        ),
      ),

    /** @param {string} name */
    async snap(name) {
      if (!process.env.SCREENSHOTS) return;
      await pause(2500);
      await page.screenshot({
        path: `${join(process.env.SCREENSHOTS, `${name}-${backEndName}-${browserName}`)}.png`,
      });
    },
  };
}

export const BLACK = "28,28,28";
export const RED = "208,47,47";
