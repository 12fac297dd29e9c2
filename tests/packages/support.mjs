// What the tests of every package share.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const checkout = resolve(fileURLToPath(import.meta.url), "../../..");
export const packages = join(checkout, "build/packages");

const scratch = mkdtempSync(join(tmpdir(), "pyramides-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = (name = "folder") => mkdtempSync(join(scratch, `${name} `));

export function packageEnding(ending) {
  const names = readdirSync(packages).filter((name) => name.endsWith(ending));
  assert.equal(names.length, 1, `one ${ending} in ${packages}`);
  return join(packages, names[0]);
}

export const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)
  );

/** Gives what it prints, and throws if it fails. */
export const run = ([program, ...words], options = {}) =>
  execFileSync(program, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1e9, ...options });

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A program that runs until `stop`, or the end of the test. */
export function start(test, [program, ...words], environment = {}) {
  const child = spawn(program, words, {
    cwd: "/",
    env: { ...process.env, ...environment },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const ended = once(child, "exit");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const stop = (signal = "SIGTERM") => (child.kill(signal), ended);
  test.after(() => stop());
  return {
    stop,
    write: (line) => child.stdin.write(`${line}\n`),
    async readLine() {
      const watchdog = setTimeout(stop, 120_000);
      const { value, done } = await lines.next();
      clearTimeout(watchdog);
      assert.ok(!done, `${program} has stopped`);
      return value;
    },
  };
}

/** `archives` are what the user downloads, and `folder` holds the same, unpacked. */
export function checkContents(archives, folder, licences) {
  const bytes = archives.reduce((sum, file) => sum + statSync(file).size, 0);
  assert.ok(bytes <= 25e6, `${bytes} bytes`);
  const files = filesIn(folder);
  for (const file of files) assert.ok(!readFileSync(file).includes(checkout), file);
  const compiledIn = ["Pyramides", "font", "nlohmann-json", "CLI11", "fmt", "utfcpp", "utf8proc"];
  for (const name of [...compiledIn, ...licences]) {
    assert.ok(
      files.some((file) => file.endsWith(`/licences/${name}.txt`)),
      `licence of ${name}`
    );
  }
}

export const crossLicences = [
  "libsdl2",
  "libsdl2-image",
  "libsdl2-ttf",
  "libsdl2-mixer",
  "freetype",
];

/** Taps moves at random, leaning towards Lift, until `limit` moves are played or the results show. */
export async function playOn(game, limit = Infinity) {
  let dice = 1;
  const below = (bound) => (dice = (dice * 48271) % 2147483647) % bound;
  while (game.tree.scene !== "results" && game.tree.moves < limit) {
    const moves = game.tree.widgets.filter(({ role, enabled }) => role === "move" && enabled);
    assert.ok(moves.length > 0, JSON.stringify(game.tree));
    const lifts = moves.some(({ id }) => id === "lift") && below(2) === 0;
    await game.tap(lifts ? "lift" : moves[below(moves.length)].id);
  }
}

export const widget = (game, id) => game.tree.widgets.find((item) => item.id === id);

/** Where every piece is, and what it is called. */
export const pieces = (game) => game.tree.widgets.filter(({ role }) => role === "move");
