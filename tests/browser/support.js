import { execFileSync, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const program =
  process.env.OMEGABOARD ?? fileURLToPath(new URL("../../build/omegaboard", import.meta.url));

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

export function startChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath =
    process.env.CHROMIUM ??
    ["chromium", "chromium-browser"]
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find(existsSync);
  if (!executablePath) throw new Error("install chromium, or name it in CHROMIUM");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
