// Runs a built site's worker in Node.js, with no browser.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { FONTS } from "../app/explorer/page/engine-single.js";

/** A function that asks the engine, one request at a time. @param {string} site  The site's folder. */
export async function startEngine(site) {
  /** @param {string} name */
  const read = (name) => readFileSync(join(site, name));
  /** @type {any} */
  const scope = { TextDecoder, console, crypto, performance, self: { location: { href: "blob:" } } };
  runInNewContext(String(read("worker.js")), scope);
  scope.onmessage({ data: { module: await WebAssembly.compile(read("engine.wasm")), firstFile: "" } });
  let fonts = FONTS.map((name) => [name, read(name)]);

  /** @param {string} operation @param {object} fields @returns {Promise<{ status: number, text: string }>} */
  return (operation, fields) =>
    new Promise((resolve, reject) => {
      scope.postMessage = (/** @type {any} */ { status, bytes, failure }) => {
        if (failure) reject(new Error(failure));
        else if (status) resolve({ status, text: new TextDecoder().decode(bytes) });
      };
      scope.onmessage({ data: { operation, body: JSON.stringify(fields), fonts } });
      fonts = [];
    });
}
