// The Caddyfile, with a name on loopback and a certificate of Caddy's own making.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import test from "node:test";
import { gunzipSync } from "node:zlib";

import { checkout, newFolder, start } from "../packages/support.mjs";
import { Device, opening, person } from "./device.mjs";
import { busyTable, finish, goOn } from "./player.mjs";
import { isSoak, startServer, until } from "./server.mjs";

const program = "a program ".repeat(1000);

/** It asks no public authority, installs no root certificate, and listens on one port. */
const onLoopback = `{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	ocsp_stapling off
	servers {
		protocols h1 h2
	}
}
`;

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

function replaced(text, shipped, tried) {
  assert.ok(text.includes(shipped), shipped);
  return text.replace(shipped, tried);
}

async function startBehindCaddy(t, flags = []) {
  const [site, home, port] = [newFolder("site"), newFolder("caddy"), await freePort()];
  const files = { "index.html": "the game", "join.html": "the way in", "game.wasm": program };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(site, name), content);
  const server = await startServer(t, { flags: ["--behind-proxy", "--site", site, ...flags] });
  server.wantedPort = server.port;

  let text = readFileSync(join(checkout, "packaging/hosting/Caddyfile"), "utf8");
  text = replaced(
    text,
    "pyramides.example.org {",
    `127.0.0.1:${port} {\nbind 127.0.0.1\ntls internal`
  );
  text = replaced(text, "127.0.0.1:8047", `127.0.0.1:${server.port}`);
  writeFileSync(join(home, "Caddyfile"), onLoopback + text);
  const folders = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  start(t, ["caddy", "run", "--config", join(home, "Caddyfile")], folders);

  const root = join(home, "caddy/pki/authorities/local/root.crt");
  const fetched = (path, headers) =>
    new Promise((resolve, reject) => {
      const options = { ca: readFileSync(root), headers };
      get(`https://127.0.0.1:${port}${path}`, options, resolve).on("error", reject);
    }).then(buffer);
  await until(() => existsSync(root) && fetched("/").catch(() => false), "Caddy answers");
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
