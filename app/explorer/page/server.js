// Requests to the command. One that takes a while shows what it is doing, and can be cancelled.
import { byId } from "./text.js";

/** @typedef {Record<string, string | string[]>} Fields */

const SHOWN_AFTER = 400;
const session = Math.random().toString(36).slice(2);
let jobCount = 0;
/** @type {Map<string, { label: string, since: number, controller: AbortController }>} */
const running = new Map();

/** @param {string} operation @param {Fields} fields @param {AbortSignal | null} signal */
function post(operation, fields, signal = null) {
  const headers = { "Content-Type": "application/json" };
  return fetch(`/api/${operation}`, { method: "POST", headers, body: JSON.stringify(fields), signal });
}

/** @param {unknown} error */
export const isCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * Throws the server's reason if it refuses.
 * @param {string} operation @param {Fields} fields
 * @param {string} label  What to tell the user if it is slow.
 * @param {AbortSignal} [signal]
 */
export async function request(operation, fields, label, signal) {
  signal?.throwIfAborted();
  const job = `${session}-${++jobCount}`;
  const controller = new AbortController();
  const abort = () => controller.abort();
  signal?.addEventListener("abort", abort);
  controller.signal.addEventListener("abort", () => {
    // A second time, in case the first overtakes the request itself. A server that is gone needs neither.
    for (const delay of [0, 1000])
      setTimeout(
        () =>
          post("cancel", { job })
            .then((response) => response.text())
            .catch(() => {}),
        delay,
      );
  });
  running.set(job, { label, since: performance.now(), controller });
  try {
    const response = await post(operation, { ...fields, job }, controller.signal);
    if (!response.ok) throw new Error((await response.json()).error);
    return await response.blob();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new Error("The explorer does not answer. Is 'omegaboard explore' still running?", { cause: error });
  } finally {
    signal?.removeEventListener("abort", abort);
    running.delete(job);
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

async function showProgress() {
  const [job, oldest] = [...running][0] ?? [];
  if (job && oldest && performance.now() - oldest.since > SHOWN_AFTER) {
    /** @type {string | null} */
    const detail = await post("progress", { job }).then(
      (response) => response.json(),
      () => null,
    );
    const seconds = Math.round((performance.now() - oldest.since) / 1000);
    byId("progress-text").textContent = `${oldest.label}${detail ? `: ${detail}` : ""} (${seconds} s)`;
    byId("progress").hidden = !running.has(job);
  } else {
    byId("progress").hidden = true;
  }
  setTimeout(showProgress, 300);
}

byId("cancel").addEventListener("click", () => {
  for (const { controller } of running.values()) controller.abort();
});
void showProgress();
