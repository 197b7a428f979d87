// Sends the engine's requests to `omegaboard explore`.

/** @import { Fields, Job } from "./engine.js" */

const session = Math.random().toString(36).slice(2);
let jobCount = 0;

/** @param {string} operation @param {Fields} fields @param {AbortSignal | null} signal */
function post(operation, fields, signal = null) {
  const headers = { "Content-Type": "application/json" };
  return fetch(`api/${operation}`, { method: "POST", headers, body: JSON.stringify(fields), signal });
}

/** @param {string} operation @param {Fields} fields @param {AbortSignal} signal @returns {Job} */
export function start(operation, fields, signal) {
  const job = `${session}-${++jobCount}`;
  /** A server that is gone has nothing to tell, or to cancel. @param {string} question */
  const inspect = (question) =>
    post(question, { job })
      .then((response) => response.json())
      .catch(() => null);
  signal.addEventListener("abort", () => {
    // A second time, in case the first overtakes the request itself.
    for (const delay of [0, 1000]) setTimeout(inspect, delay, "cancel");
  });
  const reply = post(operation, { ...fields, job }, signal).catch((error) => {
    if (!(error instanceof TypeError)) throw error;
    throw new Error("The explorer does not answer. Is 'omegaboard explore' still running?", { cause: error });
  });
  return { reply, progress: () => inspect("progress") };
}
