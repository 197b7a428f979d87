// Makes one HTML file of the site. The browser and scripts/site both run this, so it touches no document.
// The file holds the site's other files compressed, and so it can make another such file.

export const FONTS = ["DejaVuSerif.ttf", "DejaVuSerif-Bold.ttf", "DejaVuSans.ttf", "DejaVuSans-Bold.ttf"];
export const SITE_FILES = [
  "index.html",
  "style.css",
  "main.js",
  "worker.js",
  "engine.wasm",
  "licences.txt",
  ...FONTS,
];

/**
 * The Content-Security-Policy. A worker inherits it, since it is made from a blob.
 * @param {string} own  Where the page's script and style come from.
 * @param {string} fetched  What the page may fetch.
 */
export const policy = (own, fetched) =>
  `default-src 'none'; script-src ${own} 'wasm-unsafe-eval'; style-src ${own}; connect-src ${fetched}; ` +
  "worker-src blob:; img-src data: blob:; base-uri 'none'; form-action 'none'";

/** @param {Blob} blob @param {CompressionStream | DecompressionStream} stream */
const through = (blob, stream) => new Response(blob.stream().pipeThrough(stream));

/** @param {Blob} file */
async function pack(file) {
  const bytes = new Uint8Array(await through(file, new CompressionStream("gzip")).arrayBuffer());
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192)
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

/** @param {string} packed */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return through(new Blob([bytes]), new DecompressionStream("gzip")).blob();
}

/** Replaces a part that must be there. @param {string} page @param {string} part @param {string} text */
export function replaceOnce(page, part, text) {
  if (!page.includes(part)) throw new Error(`index.html lacks ${part}`);
  return page.replace(part, () => text);
}

/**
 * In JSON, '<' can only stand within a string, where its escape means the same and ends no element.
 * @param {string} id @param {unknown} value
 */
const dataElement = (id, value) =>
  `<script id="${id}" type="application/json">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;

/** @param {(name: string) => Promise<Blob>} read @param {string} firstFile */
export async function singleFile(read, firstFile) {
  /** @param {string} name */
  const textOf = async (name) => (await read(name)).text();
  const packed = await Promise.all(SITE_FILES.map(async (name) => [name, await pack(await read(name))]));
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  // The bundler has escaped every closing tag. The start of a comment could hide the true one.
  const code = (await textOf("main.js")).replaceAll("<!--", "\\x3C!--");
  const script = `<script type="module" nonce="${nonce}">${code}</script>`;
  const data = dataElement("first-file", firstFile) + dataElement("site-files", Object.fromEntries(packed));
  let page = replaceOnce(
    await textOf("index.html"),
    policy("'self'", "'self'"),
    policy(`'nonce-${nonce}'`, "'none'"),
  );
  page = replaceOnce(
    page,
    '<link rel="stylesheet" href="style.css" />',
    `<style nonce="${nonce}">${await textOf("style.css")}</style>`,
  );
  return replaceOnce(page, '<script type="module" src="main.js"></script>', script + data);
}
