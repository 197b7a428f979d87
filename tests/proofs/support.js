import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const proofs = join(root, "proofs");

export const folder = mkdtempSync(join(tmpdir(), "omegaboard-proofs-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function run(program, words, input, statuses = [0]) {
  const { status, stdout, stderr, error } = spawnSync(program, words, {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (!statuses.includes(status)) throw error ?? new Error(`${program} ${words.join(" ")}: ${stderr}`);
  return stdout;
}

/** What the command prints. It must end with one of these statuses. */
export const omegaboard = (words, input = "", statuses = [0]) =>
  run(process.env.OMEGABOARD ?? join(root, "build/omegaboard"), words, input, statuses);

/** The answer of proofs/Query.lean to each question. */
export const ask = (questions) =>
  run(join(proofs, ".lake/build/bin/query"), [], questions.join("\n") + "\n")
    .slice(0, -1)
    .split("\n");

/** Whether Lean accepts a file, and what it says. */
export function lean(text) {
  const path = join(folder, "Check.lean");
  writeFileSync(path, text);
  const { status, stdout, error } = spawnSync("lake", ["env", "lean", path], {
    cwd: proofs,
    encoding: "utf8",
  });
  if (error) throw error;
  return { accepted: status === 0, said: stdout };
}

/** A seeded source of whole numbers below a bound. */
export function randomFrom(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

export const split = (text, separator) => text.split(separator).filter(Boolean);
