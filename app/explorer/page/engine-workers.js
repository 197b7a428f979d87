// Runs the engine's requests as WebAssembly, in a few workers.
//
// A static host allows no shared memory, so a busy worker hears nothing. To stop it is to end it, and the next
// starts from the compiled module, without the games that the last had replayed. So an abandoned request has
// a moment to finish. Requests that are often long have workers of their own, and hold up no move or view.
import { firstFile, siteFile } from "./engine-files.js";
import { FONTS } from "./engine-single.js";

/** @import { Fields, Job } from "./engine.js" */
/**
 * @typedef {{ status: number, type: string, bytes: Uint8Array<ArrayBuffer>, memory: number }} Answer
 * @typedef {{ module: WebAssembly.Module, script: string }} Program
 * @typedef {{ operation: string, body: string, signal: AbortSignal, progress: string }} Task
 */

const QUICK = ["first", "cairo", "examples", "open", "state", "move", "edit", "scenery", "locate"];
const WORKERS_IN_A_POOL = 4;
/** In milliseconds: for an abandoned request to finish, and for a busy worker before another is started. */
const GRACE = 500;
const SHORT_WAIT = 25;
/** A worker never gives memory back, so one that has taken more than this is replaced. */
const MOST_KEPT_MEMORY = 256 << 20;

/** Remembers what a function has loaded, but not a failure. @template T @param {() => Promise<T>} load */
function loadedOnce(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

const loadProgram = loadedOnce(async () => {
  if (typeof WebAssembly !== "object") throw new Error("This browser has WebAssembly switched off.");
  const [code, script] = await Promise.all([siteFile("engine.wasm"), siteFile("worker.js")]);
  const module = await WebAssembly.compile(await code.arrayBuffer());
  // The first board needs no fonts, so they come after it.
  setTimeout(() => loadFonts().catch(() => {}), 1500);
  return { module, script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })) };
});

/** @type {[string, ArrayBuffer][] | undefined} */
let fonts;
const loadFonts = loadedOnce(async () => {
  fonts = await Promise.all(FONTS.map(async (name) => [name, await (await siteFile(name)).arrayBuffer()]));
});

class Engine {
  /** @type {Task | null} */
  task = null;
  hasFonts = false;
  isEnded = false;
  /** Resolves what `run` last returned. @type {(answer: Answer | Error) => void} */
  #finish = () => {};

  /** @param {Program} program */
  constructor({ module, script }) {
    this.worker = new Worker(script);
    this.worker.postMessage({ module, firstFile });
    this.worker.onmessage = ({ data }) => {
      if ("failure" in data) this.end(data.failure);
      else if ("status" in data) this.#finish(data);
      else if (this.task) this.task.progress = data.progress;
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(`the engine could not run in this browser: ${event.message}`);
    };
  }

  /** Resolves when the worker is free again, or ended. @param {Task} task @returns {Promise<Answer | Error>} */
  run(task) {
    this.task = task;
    this.worker.postMessage({
      operation: task.operation,
      body: task.body,
      fonts: this.hasFonts ? undefined : fonts,
    });
    this.hasFonts = fonts !== undefined;
    task.signal.addEventListener("abort", () =>
      setTimeout(() => this.task === task && this.end("cancelled"), GRACE),
    );
    return new Promise((resolve) => {
      this.#finish = (answer) => {
        this.task = null;
        resolve(answer);
        if (answer instanceof Error) return;
        if (answer.status >= 500 || answer.memory > MOST_KEPT_MEMORY) this.end("replaced");
      };
    });
  }

  /** @param {string} reason */
  end(reason) {
    this.worker.terminate();
    this.worker.onmessage = null;
    this.isEnded = true;
    this.#finish(new Error(reason));
  }
}

class Pool {
  /** The first that is free is used, as it is the likeliest to know the game. @type {Engine[]} */
  #engines = [];
  /** Wakes the tasks that wait for a worker. @type {(() => void)[]} */
  #waiting = [];

  /** @param {Task} task @returns {Promise<Answer>} */
  async run(task) {
    task.progress = "loading the engine";
    const program = await loadProgram();
    task.progress = "";
    const since = performance.now();
    let engine;
    while (!(task.signal.throwIfAborted(), (engine = this.#take(program, performance.now() - since)))) {
      await new Promise((wake) => {
        this.#waiting.push(() => wake(null));
        setTimeout(wake, SHORT_WAIT);
      });
    }
    const answered = engine.run(task);
    const { hasFonts } = engine;
    const answer = await answered;
    for (const wake of this.#waiting.splice(0)) wake();
    if (answer instanceof Error) throw answer;
    // Only the engine knows which requests need the fonts, and it names them when it has none.
    if (hasFonts || answer.status !== 400 || !new TextDecoder().decode(answer.bytes).includes("DejaVu"))
      return answer;
    task.progress = "loading the fonts";
    await loadFonts();
    return this.run(task);
  }

  /** @param {Program} program @param {number} waited */
  #take(program, waited) {
    const engines = (this.#engines = this.#engines.filter(({ isEnded }) => !isEnded));
    const free = engines.find(({ task }) => !task);
    if (free || (engines.length > 0 && waited < SHORT_WAIT)) return free;
    if (engines.length >= WORKERS_IN_A_POOL) {
      const abandoned = engines.findLast(({ task }) => task?.signal.aborted);
      if (!abandoned) return undefined;
      abandoned.end("cancelled");
    }
    engines.push(new Engine(program));
    return engines.at(-1);
  }
}

const pools = { quick: new Pool(), slow: new Pool() };

/** @param {string} operation @param {Fields} fields @param {AbortSignal} signal @returns {Job} */
export function start(operation, fields, signal) {
  const task = { operation, body: JSON.stringify(fields), signal, progress: "" };
  /** @type {Promise<Response>} */
  const reply = new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    pools[QUICK.includes(operation) ? "quick" : "slow"]
      .run(task)
      .then(({ status, type, bytes }) =>
        resolve(new Response(bytes, { status, headers: { "Content-Type": type } })),
      )
      .catch(reject);
  });
  return { reply, progress: async () => task.progress };
}
