// A worker of engine-workers.js. scripts/site puts Emscripten's code before this, which defines createEngine.
// Its first message has the compiled module. Each later one is a request for app/explorer/engine.cpp.

/** @type {any} */
const scope = globalThis;
const MILLISECONDS_BETWEEN_REPORTS = 50;
const ADVICE = "; the command omegaboard can go further";

/** @param {WebAssembly.Module} module @returns {Promise<any>} */
const instantiate = (module) =>
  new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} receive */
    const instantiateWasm = (imports, receive) =>
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
    scope.createEngine({ instantiateWasm }).then(resolve, reject);
  });

/** What to say of an error that C++ cannot catch. The engine's memory is then in no known state. @param {unknown} error */
function reasonFor(error) {
  if (/call stack|too much recursion|stack overflow/i.test(String(error))) {
    return `this is nested too deeply for the browser's stack${ADVICE}`;
  }
  if (/out of memory|could not allocate|OOM/i.test(String(error))) {
    return `this needs more memory than the browser gives${ADVICE}`;
  }
  return `internal error, which is a bug in omegaboard: ${error}`;
}

/** Passes the engine's news to the page. @param {any} engine */
function listenerFor(engine) {
  let nextReport = 0;
  return {
    /** @param {string} progress */
    progress(progress) {
      // The last of a burst may stand for long, so only a flood is thinned.
      const now = performance.now();
      if (now < nextReport) return;
      nextReport =
        Math.max(nextReport, now - 20 * MILLISECONDS_BETWEEN_REPORTS) + MILLISECONDS_BETWEEN_REPORTS;
      scope.postMessage({ progress });
    },
    /** @param {number} status @param {string} type @param {Int8Array} view */
    finish(status, type, view) {
      const bytes = new Uint8Array(view.slice().buffer);
      scope.postMessage({ status, type, bytes, memory: engine.HEAPU8.length }, [bytes.buffer]);
    },
  };
}

scope.onmessage = (/** @type {MessageEvent} */ { data: { module, firstFile } }) => {
  const starting = instantiate(module);
  scope.onmessage = async (/** @type {MessageEvent} */ { data: { operation, body, fonts = [] } }) => {
    try {
      const engine = await starting;
      for (const [name, bytes] of fonts) {
        engine.FS.mkdirTree("/fonts");
        engine.FS.writeFile(`/fonts/${name}`, new Uint8Array(bytes));
      }
      engine.respond(operation, body, firstFile, listenerFor(engine));
    } catch (error) {
      scope.postMessage({ failure: reasonFor(error) });
    }
  };
};
