// The files that scripts/site wrote. They lie beside the page, or within it if it is a single file.
import { unpack } from "./engine-single.js";

/** scripts/site puts this mark in the page. */
export const isSite = document.querySelector("meta[name=engine][content=webassembly]") !== null;

/** @param {string} id */
const embedded = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");

/** The position file that the page starts with, if any. @type {string} */
export const firstFile = embedded("first-file") ?? "";
/** @type {Record<string, string> | null} */
const packed = embedded("site-files");

/** @param {string} name @returns {Promise<Blob>} */
export async function siteFile(name) {
  if (packed) return unpack(packed[name] ?? "");
  try {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await response.blob();
  } catch (error) {
    throw new Error(`The file ${name} could not be loaded. Check your connection, and try again.`, {
      cause: error,
    });
  }
}
