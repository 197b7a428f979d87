// The server's guards and the teaching commands, without a browser.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { after, test } from "node:test";
import { omegaboard, program, startExplorer } from "./support.js";

const server = await startExplorer("paper:5");
const folder = mkdtempSync(join(tmpdir(), "omegaboard-"));
after(() => {
  server.stop();
  rmSync(folder, { recursive: true });
});

/**
 * @param {string} path @param {unknown} fields @param {Record<string, string>} headers
 * @returns {Promise<{ status: number | undefined, text: string }>}
 */
function send(path, fields, headers = {}) {
  return new Promise((resolve, reject) => {
    const options = {
      method: fields ? "POST" : "GET",
      path,
      headers: { "Content-Type": "application/json", ...headers },
    };
    request(server.address, options, async (response) => {
      resolve({ status: response.statusCode, text: (await response.toArray()).join("") });
    })
      .on("error", reject)
      .end(fields ? JSON.stringify(fields) : undefined);
  });
}

test("it starts with the file that it was given", async () => {
  assert.match(JSON.parse((await send("/api/first", {})).text), /^r 0,2 3,3 4,4$/m);
});

test("it starts with the position that --fen gives", async (context) => {
  const other = await startExplorer("--fen", "W:WK29:BK25");
  context.after(other.stop);
  const response = await fetch(`${other.address}api/first`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: "{}",
  });
  assert.match(await response.json(), /^R 7,7$/m);
});

test("it listens on loopback only", { skip: !existsSync("/proc/net/tcp") }, () => {
  const port = Number(server.port).toString(16).toUpperCase().padStart(4, "0");
  const listening = readFileSync("/proc/net/tcp", "utf8").matchAll(
    new RegExp(`(\\w+):${port} \\w+:0000 0A`, "g"),
  );
  assert.deepEqual(
    [...listening].map((match) => match[1]),
    ["0100007F"],
  );
});

test("it refuses a foreign Host or Origin, and a form", async () => {
  const status = async (/** @type {Record<string, string>} */ headers) =>
    (await send("/api/examples", {}, headers)).status;
  const own = `localhost:${server.port}`;
  assert.equal(await status({ Host: own, Origin: `http://${own}` }), 200);
  assert.equal(await status({ Host: `foreign.invalid:${server.port}` }), 403);
  assert.equal((await send("/", null, { Host: "foreign.invalid" })).status, 403);
  for (const Origin of ["http://foreign.invalid", "null", "http://127.0.0.1:1"])
    assert.equal(await status({ Origin }), 403);
  assert.equal(await status({ "Content-Type": "text/plain" }), 415);
});

test("it limits a request's size and work", async () => {
  const large = await send("/api/open", { text: "#".repeat(5 << 20) });
  assert.equal(large.status, 413);
  assert.match(large.text, /at most 4 MB/);
  assert.equal((await send("/api/examples", {}, { "Transfer-Encoding": "chunked" })).status, 400);
  const start = "omegaboard 1\ntree relay w\n";
  assert.match(
    (await send("/api/scenery", { start, kind: "pieces", window: "0,0,9999,9999" })).text,
    /at most 1200/,
  );
  assert.match((await send("/api/value", { start, effort: "999999" })).text, /from 1 to 2000/);
  assert.match((await send("/api/move", { start, text: "offshoot 99999999" })).text, /limit/);
  for (const fields of [[], { start: 5 }, { path: "p.pos" }])
    assert.equal((await send("/api/state", fields)).status, 400);
});

test("it reads no file", async () => {
  const file = join(folder, "p.pos");
  writeFileSync(file, "omegaboard 1\nB 0,0\n");
  for (const kind of ["example", "file", "tree"])
    assert.equal((await send("/api/open", { kind, text: file })).status, 400);
  assert.equal((await send("/api/open", { kind: "ordinal", text: "w", construction: file })).status, 400);
  for (const path of [file, `/..${file}`]) assert.equal((await send(path, null)).status, 404);
});

test("cancelling stops the work", async () => {
  const job = "slow";
  const slow = send("/api/standalone", { job, start: "omegaboard 1\ntree relay 1400\n" });
  while (!(await send("/api/progress", { job })).text.includes(" of ")) await pause(5);
  await send("/api/cancel", { job });
  assert.match((await slow).text, /stopped at (position|picture)/);
  assert.equal((await send("/api/progress", { job })).text, "null");
});

test("a busy port gets a clear message", () => {
  const second = spawnSync(program, ["explore", "--port", server.port, "--no-browser"], {
    encoding: "utf8",
    timeout: 60_000,
  });
  assert.equal(second.status, 2);
  assert.match(second.stderr, new RegExp(`port ${server.port} is in use.*--port`));
});

test("a stand-alone file needs a proved win, and has a limit", () => {
  const write = (/** @type {string} */ lines) =>
    omegaboard(["standalone", "-", "--breadth", "30", "-o", "-"], `omegaboard 1\n${lines}\n`);
  assert.throws(() => write("B 0,0\nR 20,20"), /Red has no proved win/);
  assert.throws(() => write("tree relay 1600"), /more than 3000 positions/);
});

test("exercises follow their seed, and only the key has the answers", () => {
  const write = (/** @type {string} */ name, /** @type {string} */ seed) => {
    omegaboard(["exercises", "--seed", seed, "--count", "3", "-o", join(folder, `${name}.pdf`)]);
    return readFileSync(join(folder, `${name}.pdf`));
  };
  const textOf = (/** @type {string} */ name) =>
    execFileSync("pdftotext", [join(folder, name), "-"], { encoding: "utf8" });
  assert.ok(write("a", "7").equals(write("b", "7")));
  write("c", "8");
  assert.notEqual(textOf("a-key.pdf").replaceAll("seed 7", "seed 8"), textOf("c-key.pdf"));
  assert.equal(textOf("a.pdf").match(/What is this position's value/g)?.length, 3);
  assert.doesNotMatch(textOf("a.pdf"), /The value is|ω/);
  assert.equal(textOf("a-key.pdf").match(/The value is/g)?.length, 3);
});
