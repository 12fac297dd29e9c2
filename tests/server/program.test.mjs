// The server as a program: its flags, how it starts, and how it stops.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import test from "node:test";

import { checkout, newFolder, run } from "../packages/support.mjs";
import { deal, resume, slide } from "./device.mjs";
import { built, Server, startServer } from "./server.mjs";

async function takenPort(t) {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  t.after(() => holder.close());
  return holder.address().port;
}

test("Its first line says where it listens, and its second what to open", async (t) => {
  const server = await startServer(t, { flags: ["--qr"] });
  const url = `http://127.0.0.1:${server.port}/`;
  await server.stop();
  const [first, second, third] = server.output.split("\n");
  assert.deepEqual([first, second], [`Listening on ${url}`, `Open ${url}`]);
  assert.ok(third.startsWith("\x1b[30;107m") && server.output.includes("█"));
});

test("The manual page and the hosting page have every flag of --help", () => {
  const flags = run([built("pyramides-server"), "--help"]).match(/--[a-z-]+/g);
  for (const flag of ["host", "port", "data", "site", "max-tables", "opens-per-minute"])
    assert.ok(flags.includes(`--${flag}`), flag);
  for (const page of ["packaging/linux/pyramides-server.6", "docs/hosting.md"]) {
    const text = readFileSync(join(checkout, page), "utf8").replaceAll("\\-", "-");
    for (const flag of flags) assert.ok(text.includes(flag), `${flag} in ${page}`);
  }
});

test("A bad flag is named, with the status 2", () => {
  const cases = [
    [{ port: 65536 }, /--port/],
    [{ port: "eighty" }, /--port/],
    [{ flags: ["--max-tables", "-1"] }, /--max-tables/],
    [{ flags: ["--opens-per-minute", "0"] }, /--opens-per-minute/],
    [{ flags: ["--spare-ports", "101"] }, /--spare-ports/],
    [{ flags: ["--site", newFolder()] }, /--site: there is no index.html/],
    [{ flags: ["--colour"] }, /--colour/],
    [{ host: "no address" }, /--host/],
    [{ data: "" }, /--data/],
  ];
  for (const [options, cause] of cases) {
    const [status, words] = new Server(options).failure();
    assert.match(words, cause);
    assert.equal(status, 2, words);
  }
});

test("A port in use is named, and --spare-ports takes a later one", async (t) => {
  const port = await takenPort(t);
  const [status, words] = new Server({ port }).failure();
  assert.equal(status, 1);
  assert.match(words, new RegExp(`cannot listen on 127.0.0.1, port ${port}: .*in use`));

  const server = await startServer(t, { port, flags: ["--spare-ports", "50"] });
  assert.ok(server.port > port && server.port <= port + 50);
  await deal(server);
});

test("A data folder is made for its owner alone, and serves one server at a time", async (t) => {
  const server = await startServer(t, { data: join(newFolder(), "new", "Ramsès") });
  assert.equal(statSync(server.data).mode & 0o777, 0o700);
  // After a restart it has not written anything yet, and must hold the lock all the same.
  await server.restart();
  const [status, words] = new Server({ data: server.data }).failure();
  assert.equal(status, 1);
  assert.match(words, /Ramsès.*another server is using it/);
  await slide(await deal(server));
});

test("A data folder that cannot be made is named", () => {
  const file = join(newFolder(), "file");
  writeFileSync(file, "");
  const [status, words] = new Server({ data: join(file, "tables") }).failure();
  assert.equal(status, 1);
  assert.match(words, /cannot keep tables in .*file\/tables/);
});

for (const signal of ["SIGTERM", "SIGINT"]) {
  test(`${signal} ends it with the status 0, and its tables go on afterwards`, async (t) => {
    const server = await startServer(t);
    const [host, guest] = await deal(server);
    await slide([host, guest]);
    await deal(server, { game: "pyramidsis" }, [{ computer: "pharaoh" }, { computer: "pharaoh" }]);
    assert.deepEqual(await server.stop(signal), [0, null]);
    await host.closes();

    await server.start();
    const back = await resume(server, guest);
    await back.reaches(2);
    assert.deepEqual(back.updates, guest.updates);
  });
}

test("It stops with its input only if it is asked to", async (t) => {
  const [staying, leaving] = [
    await startServer(t),
    await startServer(t, { flags: ["--stop-with-input"] }),
  ];
  leaving.child.stdin.write("a line changes nothing\n");
  await deal(leaving);
  for (const server of [staying, leaving]) server.child.stdin.end();
  assert.deepEqual(await leaving.ended, [0, null]);
  await slide(await deal(staying));
});
