// Requests to the engine, which is the command's server or WebAssembly in this browser. One that takes a while
// shows what it is doing, and can be cancelled.
import * as server from "./engine-server.js";
import * as workers from "./engine-workers.js";
import { isSite, siteFile } from "./engine-files.js";
import { singleFile } from "./engine-single.js";
import { byId } from "./text.js";

/** @typedef {Record<string, string | string[]>} Fields */
/**
 * A request under way. Its reply is a response as the server gives it.
 * @typedef {{ reply: Promise<Response>, progress: () => Promise<string | null> }} Job
 */

const SHOWN_AFTER = 400;
const transport = isSite ? workers : server;
/** @type {Set<{ job: Job, label: string, since: number, controller: AbortController }>} */
const running = new Set();

/** @param {unknown} error */
export const isCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * Throws the engine's reason if it refuses.
 * @param {string} operation @param {Fields} fields
 * @param {string} label  What to tell the user if it is slow.
 * @param {AbortSignal} [signal]
 */
export async function request(operation, fields, label, signal) {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort();
  signal?.addEventListener("abort", abort);
  const job = transport.start(operation, fields, controller.signal);
  const entry = { job, label, since: performance.now(), controller };
  running.add(entry);
  try {
    const response = await job.reply;
    if (!response.ok) throw new Error((await response.json()).error);
    const blob = await response.blob();
    controller.signal.throwIfAborted();
    return blob;
  } finally {
    signal?.removeEventListener("abort", abort);
    running.delete(entry);
    if (running.size === 0) byId("progress").hidden = true;
  }
}

/**
 * @param {string} operation @param {Fields} fields @param {string} label @param {AbortSignal} [signal]
 * @returns {Promise<any>} See types.d.ts.
 */
export async function ask(operation, fields, label, signal) {
  const text = await (await request(operation, fields, label, signal)).text();
  signal?.throwIfAborted();
  return JSON.parse(text);
}

/** Whether the engine writes PNG, PDF and exercise sheets. If not, asking for one says how to get it. */
export const hasCairo = async () => Boolean(await ask("cairo", {}, "Starting"));

/** Whether `singleFileWith` works. The server has no WebAssembly to put in the file. */
export const hasSingleFile = isSite;

/** The whole site as one HTML file that starts with this position file. @param {string} text */
export async function singleFileWith(text) {
  if (!isSite) throw new Error("Only the site can save itself: see 'scripts/site --single'.");
  return new Blob([await singleFile(siteFile, text)], { type: "text/html" });
}

async function showProgress() {
  const [oldest] = running;
  if (oldest && performance.now() - oldest.since > SHOWN_AFTER) {
    const detail = await oldest.job.progress();
    const seconds = Math.round((performance.now() - oldest.since) / 1000);
    byId("progress-text").textContent = `${oldest.label}${detail ? `: ${detail}` : ""} (${seconds} s)`;
    // If it has ended meanwhile, the next turn knows what to show.
    if (running.has(oldest)) byId("progress").hidden = false;
  } else {
    byId("progress").hidden = true;
  }
  setTimeout(showProgress, 300);
}

byId("cancel").addEventListener("click", () => {
  for (const { controller } of running) controller.abort();
});
void showProgress();
