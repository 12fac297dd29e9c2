// @ts-check
// boardgame.io's server as it comes: its store in memory, its lobby, and socket.io.

import { createRequire } from "node:module";

import { ramses } from "./rival-game.mjs";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");

// It takes no host, and a bare port would listen on every interface. But it hands `port` to Node's
// `listen` as it is, and that takes both.
const { appServer } = await Server({ games: [ramses], origins: false }).run({
  port: { host: "127.0.0.1", port: 0 },
});
const { address, port } = appServer.address();
if (address !== "127.0.0.1") throw new Error(`it listens on ${address}`);
console.log(`Listening on http://${address}:${port}/`);
