// @ts-check
// Tables at which the strongest computer players never stop thinking.

import { Device, opening } from "../../tests/server/device.mjs";

/** @type {(port: number, tables: number) => Promise<void>} */
export async function seatPharaohs(port, tables) {
  for (let table = 0; table < tables; ++table) {
    const host = await Device.connect({ socketUrl: `ws://127.0.0.1:${port}/ws` });
    const seats = Array(2).fill({ computer: "pharaoh" });
    await host.ask(opening({ game: "pyramidsis" }, seats), "welcome");
    host.socket.on("message", () => host.inbox.pop()?.record && host.send({ type: "start" }));
    host.send({ type: "start" });
  }
}
