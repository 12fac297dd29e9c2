// The program's WebSockets, all to the server that the page came from.

// As in src/web/page.hpp and src/remote/ports.hpp.
const quiet = -1;
const ended = -2;
const longestBacklog = 16 << 20;

/**
 * @typedef {object} Line
 * @property {WebSocket} socket
 * @property {string[]} outbox Until it is open.
 * @property {Uint8Array[]} inbox
 * @property {number} backlog About the size of the inbox.
 * @property {boolean} hasEnded
 */

export class Sockets {
  /** @param {() => void} wake */
  constructor(wake) {
    this.wake = wake;
    this.address = new URL(".", location.href).href;
    /** @type {Map<number, Line>} */
    this.lines = new Map();
    this.last = 0;
    // A tablet that comes back from another app, or to a network, must not wait for a timer.
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    // The browser would keep answering the server's pings for a page that nobody can see any more.
    const hangUp = () => {
      for (const line of this.lines.values()) {
        line.hasEnded = true;
        line.socket.close();
      }
    };
    addEventListener("pagehide", hangUp);
    document.addEventListener("freeze", hangUp);
  }

  open() {
    const socket = new WebSocket(`${this.address.replace(/^http/, "ws")}ws`);
    /** @type {Line} */
    const line = { socket, outbox: [], inbox: [], backlog: 0, hasEnded: false };
    const end = () => {
      line.hasEnded = true;
      socket.close();
      this.wake();
    };
    socket.onopen = () => line.outbox.splice(0).forEach((text) => socket.send(text));
    socket.onclose = end;
    socket.onmessage = ({ data }) => {
      line.backlog += 64 + String(data).length;
      if (line.backlog > longestBacklog) return end();
      line.inbox.push(new TextEncoder().encode(String(data)));
      this.wake();
    };
    this.lines.set(++this.last, line);
    return this.last;
  }

  /**
   * @param {number} number
   * @param {string} text
   */
  send(number, text) {
    const line = this.lines.get(number);
    if (line?.socket.readyState === WebSocket.CONNECTING) line.outbox.push(text);
    if (line?.socket.readyState === WebSocket.OPEN) line.socket.send(text);
  }

  /** @param {number} number */
  nextSize(number) {
    const line = this.lines.get(number);
    if (!line) return ended;
    if (line.inbox.length > 0) return line.inbox[0].length;
    line.backlog = 0;
    return line.hasEnded ? ended : quiet;
  }

  /** @param {number} number */
  take(number) {
    return this.lines.get(number)?.inbox.shift() ?? new Uint8Array();
  }

  /** @param {number} number */
  close(number) {
    const socket = this.lines.get(number)?.socket;
    this.lines.delete(number);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
