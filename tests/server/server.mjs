// The real server program, on loopback.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { checkout, newFolder, run } from "../packages/support.mjs";

export const isSoak = process.env.PYRAMIDES_SOAK === "1";
export const built = (name) => join(checkout, "build/release", name);

/** Nothing here is timed: this only keeps a test that fails from hanging. */
export const patience = 60_000;

export async function until(isReached, what) {
  for (const deadline = Date.now() + patience; !(await isReached()); await sleep(5))
    assert.ok(Date.now() < deadline, `still waiting until ${what}`);
}

export class Server {
  /** All that it has printed, on both outputs, in all of its runs. */
  output = "";

  /** `wrapper` is a command that becomes the server, such as prlimit. */
  constructor({
    flags = [],
    data = newFolder("tables"),
    host = "127.0.0.1",
    port = 0,
    wrapper = [],
  } = {}) {
    Object.assign(this, { flags, data, host, wantedPort: port, wrapper });
  }

  get command() {
    const place = ["--host", this.host, "--port", `${this.wantedPort}`, "--data", this.data];
    return [...this.wrapper, built("pyramides-server"), ...place, ...this.flags];
  }

  async start() {
    const [program, ...words] = this.command;
    this.child = spawn(program, words);
    this.ended = once(this.child, "close");
    for (const stream of [this.child.stdout, this.child.stderr])
      stream.on("data", (bytes) => (this.output += bytes));
    const lines = createInterface({ input: this.child.stdout });
    [this.firstLine] = await Promise.race([once(lines, "line"), this.ended]);
    this.port = Number(/:(\d+)\/$/.exec(this.firstLine)?.[1]);
    assert.ok(this.port > 0, `it has not started: ${this.output}`);
    return this;
  }

  /** Gives its exit status, and the signal that ended it. */
  stop(signal = "SIGTERM") {
    this.port = undefined;
    this.child.kill(signal);
    return this.ended;
  }

  async restart(signal = "SIGKILL") {
    await this.stop(signal);
    await this.start();
  }

  /** Nothing while it is stopped. */
  get socketUrl() {
    return this.port && `ws://127.0.0.1:${this.port}/ws`;
  }

  get database() {
    return join(this.data, "tables.sqlite");
  }

  /** Only while it is stopped. */
  sql(statement) {
    return run(["sqlite3", this.database, statement]).trim();
  }

  /** For a server that must not start: gives its status, and what it says. */
  failure() {
    const [program, ...words] = this.command;
    const { status, stdout, stderr } = spawnSync(program, words, {
      encoding: "utf8",
      timeout: patience,
    });
    assert.equal(stdout, "");
    assert.match(stderr, /^pyramides-server: .+\n$/);
    return [status, stderr];
  }
}

/** It runs until the end of the test. */
export async function startServer(test, options) {
  const server = await new Server(options).start();
  test.after(() => server.stop("SIGKILL"));
  return server;
}
