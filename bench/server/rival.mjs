// @ts-check
// boardgame.io. Its client's frames are written by hand over the same library as ours, so that
// neither side's delay holds more of the driver's own work.

import { fileURLToPath } from "node:url";

import WebSocket from "ws";

import { legalAt } from "./rival-game.mjs";

const [opened, ping, pong, connected, event] = ["0", "2", "3", "40/ramses,", "42/ramses,"];

/** @type {(port: number, path: string, body: object) => Promise<any>} */
async function askLobby(port, path, body) {
  const reply = await fetch(`http://127.0.0.1:${port}/games/ramses/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  return reply.json();
}

/** @type {(port: number, match: string, playerID: string, playerName: string) => Promise<import("./contender").Seat>} */
async function sit(port, match, playerID, playerName) {
  const joined = await askLobby(port, `${match}/join`, { playerID, playerName });
  const credentials = joined.playerCredentials;
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
  });
  /** @param {unknown[]} words */
  const emit = (...words) => socket.send(event + JSON.stringify(words));
  /** @type {import("./contender").Seat} */
  const seat = {
    sight: { revision: 0, legal: [] },
    play(action) {
      const [type, ...cells] = action.split(" ");
      const payload = { type, args: cells.map(Number), playerID, credentials };
      emit("update", { type: "MAKE_MOVE", payload }, seat.sight.revision, match, playerID);
    },
  };
  socket.on("message", (bytes) => {
    const text = bytes.toString();
    if (text === ping) return socket.send(pong);
    if (text.startsWith(opened)) return socket.send(connected);
    if (text.startsWith(connected)) return emit("sync", match, playerID, credentials, 2);
    const [name, , content] = JSON.parse(text.slice(event.length));
    if (name !== "sync" && name !== "update") return;
    const { G, ctx, _stateID } = name === "sync" ? content.state : content;
    seat.sight = { revision: _stateID, legal: ctx.currentPlayer === playerID ? legalAt(G) : [] };
    seat.onSight?.();
  });
  await new Promise((resolve) => (seat.onSight = () => resolve(undefined)));
  return seat;
}

/** @type {import("./contender").Contender} */
export const rival = {
  name: "boardgame.io",
  command: () => [
    ...["env", "NODE_ENV=production", process.execPath],
    fileURLToPath(new URL("rival-server.mjs", import.meta.url)),
  ],
  async openTable(port) {
    const { matchID } = await askLobby(port, "create", { numPlayers: 2 });
    return [await sit(port, matchID, "0", "Ada"), await sit(port, matchID, "1", "Bo")];
  },
};
