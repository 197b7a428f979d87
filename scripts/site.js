// The last step of scripts/site: gathers build/site from the page, the compiled engine and the fonts.
// Given a position file and a name, it also writes the single file.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { FONTS, SITE_FILES, policy, replaceOnce, singleFile } from "../app/explorer/page/engine-single.js";
import { startEngine } from "./site-engine.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const page = join(root, "app/explorer/page");
const engine = join(root, "build/wasm/engine");
const site = join(root, "build/site");
const fontFolder = process.env.OMEGABOARD_FONT_DIR ?? "/usr/share/fonts/truetype/dejavu";

const CREDITS = `The engine also holds these, under the same MIT licence:
  JSON for Modern C++, copyright Niels Lohmann
  Emscripten, copyright the Emscripten authors
  musl, copyright Rich Felker and others
and Boost and UTF8-CPP (Boost Software License), stb_truetype (public domain), and LLVM's libc++
(Apache 2.0 with LLVM's exceptions). Each file of the DejaVu fonts holds its copyright and licence.
`;

/** @param {string[]} parts */
const textOf = (...parts) => readFileSync(join(...parts), "utf8");
/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

/** A source with all that it imports from the page. @param {string} loader @param {string} input */
const bundled = (loader, input) =>
  execFileSync("esbuild", [`--loader=${loader}`, "--bundle", "--format=esm", "--log-level=error"], {
    cwd: page,
    input,
  });

function writeSite() {
  const charset = '<meta charset="utf-8" />';
  const marks = `
    <meta http-equiv="Content-Security-Policy" content="${policy("'self'", "'self'")}" />
    <meta name="engine" content="webassembly" />`;
  const index = textOf(page, "index.html").replace("<!-- legend.html -->", () => textOf(page, "legend.html"));
  const made = {
    "index.html": replaceOnce(index, charset, charset + marks),
    // The exports are for the tests, and the browser's console.
    "main.js": bundled("js", 'import "./main.js"; export * from "./engine.js";'),
    "style.css": bundled("css", '@import "./style.css";'),
    "worker.js": textOf(`${engine}.js`) + textOf(page, "worker.js"),
    "engine.wasm": readFileSync(`${engine}.wasm`),
    "licences.txt": `${textOf(root, "LICENSE")}\n${CREDITS}`,
  };
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site);
  for (const [name, content] of Object.entries(made)) writeFileSync(join(site, name), content);
  for (const name of FONTS) copyFileSync(join(fontFolder, name), join(site, name));
  const size = SITE_FILES.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
  console.error(`site: wrote ${site} (${megabytes(size)} compressed)`);
}

/** @param {string} position @param {string} output */
async function writeSingle(position, output) {
  const text = position === "-" ? await readAll(process.stdin) : textOf(position);
  const opened = await (await startEngine(site))("open", { kind: "file", text });
  if (opened.status !== 200) throw new Error(`${position}: ${JSON.parse(opened.text).error}`);
  const file = await singleFile(async (name) => new Blob([readFileSync(join(site, name))]), text);
  writeFileSync(output, file);
  console.error(`site: wrote ${output} (${megabytes(Buffer.byteLength(file))})`);
}

try {
  const [position, output] = process.argv.slice(2);
  writeSite();
  if (position && output) await writeSingle(position, output);
} catch (error) {
  console.error(`site: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
