// The Caddyfile, with a name on loopback and a certificate of Caddy's own making.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gunzipSync } from "node:zlib";

import { newFolder } from "../packages/support.mjs";
import { startCaddy } from "./caddy.mjs";
import { Device, opening, person } from "./device.mjs";
import { busyTable, finish, goOn } from "./player.mjs";
import { isSoak, startServer } from "./server.mjs";

const program = "a program ".repeat(1000);

async function startBehindCaddy(t, flags = []) {
  const site = newFolder("site");
  const files = { "index.html": "the game", "join.html": "the way in", "game.wasm": program };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(site, name), content);
  const server = await startServer(t, { flags: ["--behind-proxy", "--site", site, ...flags] });
  server.wantedPort = server.port;

  const { port, root, fetched } = await startCaddy(t, server);
  const front = { socketUrl: `wss://127.0.0.1:${port}/ws`, connection: { ca: readFileSync(root) } };
  return { server, front, fetched };
}

test(
  "Through Caddy a link gets its page, and the program is packed",
  { skip: !isSoak },
  async (t) => {
    const { fetched } = await startBehindCaddy(t);
    assert.equal(`${await fetched("/123456")}`, "the way in");
    assert.equal(
      `${gunzipSync(await fetched("/game.wasm", { "Accept-Encoding": "gzip" }))}`,
      program
    );
  }
);

test("A whole game goes over wss, and outlasts a restart", { skip: !isSoak }, async (t) => {
  const { server, front } = await startBehindCaddy(t);
  await assert.rejects(Device.connect({ socketUrl: front.socketUrl }), /certificate/);
  const seats = [person, null, { computer: "scribe" }];
  const players = await busyTable(t, front, { game: "ramses", rules: "classic" }, seats);
  await goOn(players);
  await server.restart();
  await finish(players);
});

test("The limits count each device's own address, not its claim", { skip: !isSoak }, async (t) => {
  const { front } = await startBehindCaddy(t, ["--opens-per-minute", "1"]);
  async function reasonFor(localAddress, headers) {
    const device = await Device.connect(front, { localAddress, headers });
    t.after(() => device.socket.terminate());
    return (await device.ask(opening(), "welcome", "refused")).reason;
  }
  assert.equal(await reasonFor("127.0.0.2"), undefined);
  assert.equal(await reasonFor("127.0.0.2"), "too-fast");
  assert.equal(await reasonFor("127.0.0.2", { "X-Forwarded-For": "127.0.0.4" }), "too-fast");
  assert.equal(await reasonFor("127.0.0.3"), undefined);
});
