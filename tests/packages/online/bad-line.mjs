// A proxy on loopback that stalls and cuts the WebSockets that go through it.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Of the pieces that it carries, so many in a hundred meet each mishap, once `isBad` is set. */
const odds = { pause: 6, cut: 2, silence: 1 };

export async function startBadLine(test, serverPort) {
  let dice = 7;
  const roll = () => (dice = (dice * 48271) % 2147483647) % 100;
  const line = { isBad: false, met: { pause: 0, cut: 0, silence: 0 } };
  const sockets = new Set();

  const proxy = createServer((device) => {
    const server = connect(serverPort, "127.0.0.1");
    let isWebSocket = false;
    let isSilent = false;
    device.once("data", (bytes) => (isWebSocket = bytes.includes("GET /ws ")));
    for (const [from, to] of [
      [device, server],
      [server, device],
    ]) {
      sockets.add(from.setNoDelay());
      from.on("error", () => {});
      from.on("close", () => isSilent || to.end());
      from.on("data", (bytes) => {
        let luck = line.isBad && isWebSocket && !isSilent ? roll() : Infinity;
        const mishap = Object.keys(odds).find((name) => (luck -= odds[name]) < 0);
        if (mishap) ++line.met[mishap];
        // Neither end is told, as when a tablet walks out of reach.
        isSilent ||= mishap === "silence";
        if (mishap === "cut") return [device, server].forEach((socket) => socket.destroy());
        if (isSilent) return;
        if (mishap !== "pause") return to.write(bytes);
        from.pause();
        setTimeout(() => (to.write(bytes), from.resume()), 1500);
      });
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  test.after(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(line, { address: `http://127.0.0.1:${proxy.address().port}/` });
}
