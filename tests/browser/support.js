// Starts a browser and a back end for the tests. The environment chooses them:
//   TEST_BROWSER   chromium (the default) or firefox, which is driven through WebDriver BiDi
//   TEST_BACK_END  explore (the default), or site: the files of scripts/site on a plain static server
// CHROMIUM, FIREFOX, OMEGABOARD and OMEGABOARD_SITE say where these are, if not in the usual places.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

const PATIENCE = 45_000;

/** The variable's value, or else the first choice. @param {string} variable @param {string[]} choices */
function chosen(variable, ...choices) {
  const value = process.env[variable] ?? choices[0] ?? "";
  if (!choices.includes(value)) throw new Error(`${variable} must be ${choices.join(" or ")}, not ${value}`);
  return value;
}

/** @param {string} name */
const built = (name) => fileURLToPath(new URL(`../../build/${name}`, import.meta.url));

export const browserName = chosen("TEST_BROWSER", "chromium", "firefox");
export const backEndName = chosen("TEST_BACK_END", "explore", "site");
export const program = process.env.OMEGABOARD ?? built("omegaboard");
export const siteFolder = process.env.OMEGABOARD_SITE ?? built("site");

/** What the command prints. @param {string[]} words */
export const omegaboard = (words, input = "") =>
  execFileSync(program, words, { input, encoding: "utf8", stdio: "pipe" });

/** An explorer on a free port. @param {string[]} words */
export async function startExplorer(...words) {
  const child = spawn(program, ["explore", ...words, "--port", "0", "--no-browser"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const stop = () => void child.kill();
  process.on("exit", stop);
  /** @type {string} */
  const address = await new Promise((resolve, reject) => {
    child.stdout.once("data", (line) => resolve(String(line).trim()));
    child.once("error", reject);
    child.once("exit", (status) => reject(new Error(`the explorer ended with status ${status}`)));
  });
  return { address, port: new URL(address).port, stop };
}

/** The site under a sub-path of a free port. Like the plainest host, this names no type for WebAssembly. */
export async function startSite() {
  if (!existsSync(join(siteFolder, "index.html"))) throw new Error(`run scripts/site to make ${siteFolder}`);
  const path = "/a/course/";
  /** @type {Record<string, string>} */
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  /** The addresses that were asked for. @type {string[]} */
  const requests = [];
  const server = createServer(({ url = "", method }, response) => {
    requests.push(url);
    const name = readdirSync(siteFolder).find(
      (file) => path + file === (url === path ? `${path}index.html` : url),
    );
    if (!name || method !== "GET") return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(readFileSync(join(siteFolder, name)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const port = String(/** @type {import("node:net").AddressInfo} */ (server.address()).port);
  return {
    address: `http://127.0.0.1:${port}${path}`,
    port,
    requests,
    stop: () => server.close().closeAllConnections(),
  };
}

export const startBackEnd = () => (backEndName === "site" ? startSite() : startExplorer());

/** @param {string} variable @param {string[]} names */
function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env[variable] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`install ${names[0]}, or name it in ${variable}`);
  return found;
}

/**
 * Puppeteer turns off updates and telemetry. Neither browser may look up a name, so none can reach the network.
 * @param {string} downloads @param {boolean} isStill
 * @returns {import("puppeteer-core").LaunchOptions}
 */
function launchOptions(downloads, isStill) {
  if (browserName === "firefox") {
    return {
      browser: "firefox",
      executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
      extraPrefsFirefox: {
        "network.dns.disabled": true,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "dom.push.connection.enabled": false,
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
        // Otherwise a saved PDF or SVG opens in a new tab.
        "pdfjs.disabled": true,
        "browser.download.viewableInternally.enabledTypes": "",
        "ui.prefersReducedMotion": Number(isStill),
      },
    };
  }
  return {
    executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser"),
    downloadBehavior: { policy: "allow", downloadPath: downloads },
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...(isStill ? ["--force-prefers-reduced-motion"] : []),
      // Chromium does not start as root with its sandbox.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  };
}

/** @param {{ reducedMotion?: boolean }} options  With reduced motion the page has no animations. */
export async function startBrowser({ reducedMotion = true } = {}) {
  const downloads = mkdtempSync(join(tmpdir(), "omegaboard-downloads-"));
  const browser = await puppeteer.launch({
    ...launchOptions(downloads, reducedMotion),
    timeout: 2 * PATIENCE,
  });
  /** The pages' uncaught errors, and their requests to any other origin. @type {string[]} */
  const faults = [];
  return {
    faults,

    /** A tab of Puppeteer's. @param {import("puppeteer-core").Viewport} viewport */
    async newPage(viewport = { width: 1280, height: 800 }) {
      const page = await browser.newPage();
      page.setDefaultTimeout(PATIENCE);
      await page.setViewport(viewport);
      page.on("pageerror", (error) => faults.push(error instanceof Error ? error.message : String(error)));
      page.on("request", (sent) => {
        const { protocol, origin } = new URL(sent.url());
        if (!/^https?:$/.test(protocol) || sent.isNavigationRequest() || page.url() === "about:blank") return;
        if (origin !== new URL(page.url()).origin) faults.push(`a request left the page: ${sent.url()}`);
      });
      return page;
    },

    /** The file that an action saves. It stays on disk until the next call. @param {() => unknown} action */
    async download(action) {
      for (const name of readdirSync(downloads)) rmSync(join(downloads, name));
      await action();
      for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(50)) {
        // Both browsers write under another name first, and Firefox holds the true one with an empty file.
        const [name, ...others] = readdirSync(downloads);
        if (!name || others.length > 0 || /^\.|\.(part|crdownload)$/.test(name)) continue;
        const path = join(downloads, name);
        const bytes = readFileSync(path);
        if (bytes.length > 0) return { name, path, bytes };
      }
      throw new Error("no file was saved");
    },

    async close() {
      await browser.close();
      rmSync(downloads, { recursive: true });
    },
  };
}
