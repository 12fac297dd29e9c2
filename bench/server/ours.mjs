// @ts-check
// pyramides-server, with every move on the disk.

import { once } from "node:events";

import WebSocket from "ws";

import { built } from "../../tests/server/server.mjs";

/** @type {(port: number, greeting: object) => Promise<{seat: import("./contender").Seat, code: string, dealt: Promise<unknown>}>} */
async function sit(port, greeting) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, { perMessageDeflate: false });
  /** @param {object} message */
  const send = (message) => socket.send(JSON.stringify(message));
  /** @type {import("./contender").Seat} */
  const seat = {
    sight: { revision: 0, legal: [] },
    play: (action) => send({ type: "play", revision: seat.sight.revision, actions: [action] }),
  };
  socket.on("message", (text) => {
    const message = JSON.parse(text.toString());
    if (message.type === "update") {
      seat.sight = { revision: message.revision, legal: message.legal };
      return seat.onSight?.();
    }
    if (message.type === "refused") throw new Error(message.error);
    if (message.type === "welcome") socket.emit("welcome", message.code);
    if (message.type !== "knock") return;
    send({ type: "admit", id: message.id });
    send({ type: "start" });
  });
  const dealt = new Promise((resolve) => (seat.onSight = () => resolve(undefined)));
  await once(socket, "open");
  send({ ...greeting, protocol: 1 });
  const [code] = await once(socket, "welcome");
  return { seat, code, dealt };
}

/** @type {import("./contender").Contender} */
export const ours = {
  name: "pyramides-server",
  command: (folder) => [
    built("pyramides-server"),
    ...["--host", "127.0.0.1", "--port", "0", "--data", folder, "--opens-per-minute", "100000"],
  ],
  async openTable(port) {
    const options = { game: "ramses", target: 8 };
    const host = await sit(port, { type: "open", options, seats: [{ name: "Ada" }, null] });
    const guest = await sit(port, { type: "join", code: host.code, players: [{ name: "Bo" }] });
    await Promise.all([host.dealt, guest.dealt]);
    return [host.seat, guest.seat];
  },
};
