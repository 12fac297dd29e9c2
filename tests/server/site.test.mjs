// The site's files, and nothing but them.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import test from "node:test";

import { newFolder } from "../packages/support.mjs";
import { deal } from "./device.mjs";
import { startServer } from "./server.mjs";

const program = randomBytes(3e6);

async function startWithSite(t) {
  const around = newFolder("around");
  const site = join(around, "site");
  const files = {
    "secret.txt": "SECRET",
    "site-private/secret.txt": "SECRET",
    "site/.secret": "SECRET",
    "site/.git/config": "SECRET",
    "site/index.html": "the game",
    "site/join.html": "the way in",
    "site/empty.txt": "",
    "site/release-1/game.wasm": program,
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(around, name)), { recursive: true });
    writeFileSync(join(around, name), content);
  }
  symlinkSync("../secret.txt", join(site, "link.txt"));
  symlinkSync("..", join(site, "up"));
  const server = await startServer(t, { flags: ["--site", site] });
  const get = (path, options) => fetch(`http://127.0.0.1:${server.port}${path}`, options);
  return { server, around, site, get };
}

/** Sends those very bytes, and gives all that comes until the server closes. */
async function exchange(server, bytes) {
  const socket = connect(server.port, "127.0.0.1");
  let reply = "";
  socket.on("data", (piece) => (reply += piece)).write(bytes, "latin1");
  await once(socket, "close").catch(() => {});
  return reply;
}

const request = (method, target, connection = "close") =>
  `${method} ${target} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: ${connection}\r\n\r\n`;

test("It serves each file with its type, and a table's link gets the way in", async (t) => {
  const { get } = await startWithSite(t);
  const pages = { "/": "the game", "/?a=b": "the game", "/123456": "the way in", "/empty.txt": "" };
  for (const [path, text] of Object.entries(pages)) {
    const reply = await get(path);
    assert.deepEqual([reply.status, await reply.text()], [200, text]);
    assert.equal(reply.headers.get("cache-control"), "no-cache");
  }
  const reply = await get("/release-1/game.wasm");
  assert.equal(reply.headers.get("content-type"), "application/wasm");
  assert.match(reply.headers.get("cache-control"), /immutable/);
  assert.ok(program.equals(Buffer.from(await reply.arrayBuffer())));
  for (const path of ["/12345", "/1234567", "/release-1/", "/ws"])
    assert.equal((await get(path)).status, 404, path);
});

test("HEAD has no body, and one connection serves several requests", async (t) => {
  const { server } = await startWithSite(t);
  const requests = [
    request("HEAD", "/release-1/game.wasm", "keep-alive"),
    request("HEAD", "/nothing", "keep-alive"),
    request("GET", "/", "keep-alive"),
    request("GET", "/join.html"),
  ];
  const replies = (await exchange(server, requests.join(""))).split(/(?=HTTP\/1\.1 )/);
  assert.match(replies[0], /Content-Length: 3000000\r\n/);
  const parts = replies.map((reply) => [reply.slice(9, 12), reply.split("\r\n\r\n")[1]]);
  assert.deepEqual(parts, [
    ["200", ""],
    ["404", ""],
    ["200", "the game"],
    ["200", "the way in"],
  ]);
});

test("No path leaves the site", async (t) => {
  const { server, around } = await startWithSite(t);
  const ups = ["..", "%2e%2e", "%2E.", "%252e%252e", "%c0%ae%c0%ae", "....", "..;", "up", ".\0."];
  const slashes = ["/", "//", "\\", "%2f", "%5c", "%255c", "%c0%af", "/./"];
  const climbs = ups.flatMap((up) => slashes.map((slash) => up + slash));
  const whole = encodeURI(join(around, "secret.txt"));
  const targets = [
    ...climbs.flatMap((climb) => [`/${climb}secret.txt`, `${climb}secret.txt`]),
    ...climbs.map((climb) => `/release-1/${climb}${climb}secret.txt`),
    ...[whole, `/${whole}`, `file://${whole}`, `http://127.0.0.1:${server.port}/../secret.txt`],
    ...["/link.txt", "/.secret", "/.git/config", "/../site-private/secret.txt", "*"],
    ...["-private/secret.txt", "/index.html\0", "/index.html%00", "/123456/../../secret.txt"],
    `/${"../".repeat(5000)}secret.txt`,
  ];
  for (const target of targets) {
    const reply = await exchange(server, request("GET", target));
    assert.match(reply, /^HTTP\/1\.1 40[04] |^$/, target);
    assert.doesNotMatch(reply, /SECRET/, target);
  }
  assert.match(await exchange(server, request("GET", "/")), /the game$/);
});

test("A file that has gone, or has become a link, is not served", async (t) => {
  const { site, get } = await startWithSite(t);
  for (const name of ["join.html", "empty.txt", "release-1"])
    rmSync(join(site, name), { recursive: true });
  symlinkSync("../secret.txt", join(site, "empty.txt"));
  writeFileSync(join(site, "../game.wasm"), "SECRET");
  symlinkSync("..", join(site, "release-1"));
  for (const path of ["/join.html", "/empty.txt", "/release-1/game.wasm"])
    assert.equal((await get(path)).status, 404, path);
});

test("Other methods are refused, and what is not HTTP is told so", async (t) => {
  const { server, get } = await startWithSite(t);
  for (const options of [{ method: "DELETE" }, { method: "POST", body: "a move" }]) {
    const { status, headers } = await get("/", options);
    assert.deepEqual([status, headers.get("allow")], [405, "GET, HEAD"]);
  }
  assert.match(await exchange(server, "Good morning\r\n\r\n"), /^HTTP\/1\.1 400 /);
});

test("Without a site it says so, and holds tables all the same", async (t) => {
  const server = await startServer(t);
  assert.match(await exchange(server, request("GET", "/")), /^HTTP\/1\.1 404 [^]*--site/);
  await deal({ socketUrl: `${server.socketUrl}?code=123456` });
});
