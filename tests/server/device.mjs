// A plain client of docs/online-protocol.md.

import assert from "node:assert/strict";
import { once } from "node:events";

import WebSocket from "ws";

import { until } from "./server.mjs";

export class Device {
  /** What `next` has not taken yet. */
  inbox = [];
  updates = [];
  isClosed = false;

  /** `options` are those of ws, such as `localAddress`. */
  static async connect(server, options = {}) {
    const device = new Device(
      new WebSocket(server.socketUrl, { ...server.connection, ...options })
    );
    await once(device.socket, "open");
    return device;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("error", () => {});
    socket.on("close", () => (this.isClosed = true));
    socket.on("message", (text) => {
      const message = JSON.parse(text);
      if (message.type === "welcome") this.welcome = message;
      if (message.type === "update") this.updates.push(message);
      this.inbox.push(message);
    });
  }

  get latest() {
    return this.updates.at(-1);
  }

  send(message) {
    this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  /** Takes the oldest message of one of those types. A refusal that is not awaited fails. */
  async next(...types) {
    const find = () => this.inbox.findIndex(({ type }) => [...types, "refused"].includes(type));
    await until(() => find() >= 0 || this.isClosed, `a message '${types}' comes`);
    assert.ok(find() >= 0, `the socket has closed before a message '${types}'`);
    const [message] = this.inbox.splice(find(), 1);
    assert.ok(types.includes(message.type), JSON.stringify(message));
    return message;
  }

  /** Forgets what came before, and gives the answer. */
  ask(message, ...types) {
    this.inbox = [];
    this.send(message);
    return this.next(...types);
  }

  async isRefused(message, reason, error = /./) {
    const refusal = await this.ask(message, "refused");
    assert.equal(refusal.reason, reason, refusal.error);
    assert.match(refusal.error, error);
  }

  reaches(revision) {
    return until(() => this.latest?.revision >= revision, `revision ${revision} comes`);
  }

  closes() {
    return until(() => this.isClosed, "the socket closes");
  }
}

export const person = { name: "Ada" };
export const ramses = { game: "ramses" };

export const opening = (options = ramses, seats = [person, null]) => ({
  type: "open",
  protocol: 1,
  options,
  seats,
});
export const joining = (code, players) => ({ type: "join", protocol: 1, code, players });
export const resuming = (token, since = 0) => ({ type: "resume", protocol: 1, token, since });
export const playing = ({ revision }, ...actions) => ({ type: "play", revision, actions });

export async function open(server, options, seats, connection) {
  const host = await Device.connect(server, connection);
  await host.ask(opening(options, seats), "welcome");
  return host;
}

/** Gives the device that knocks, and the host's message about it. */
export async function knock(server, host, players, connection) {
  const guest = await Device.connect(server, connection);
  guest.send(joining(host.welcome.code, players));
  return [guest, await host.next("knock")];
}

/** Without players, it watches. */
export async function letIn(server, host, players, connection) {
  const [guest, { id }] = await knock(server, host, players, connection);
  host.send({ type: "admit", id });
  await guest.next("welcome");
  return guest;
}

export async function resume(server, { welcome }, since, connection) {
  const device = await Device.connect(server, connection);
  await device.ask(resuming(welcome.token, since), "welcome");
  return device;
}

/** A dealt game, with a device for the host and for each free seat. */
export async function deal(server, options = ramses, seats = [person, null], connection) {
  const devices = [await open(server, options, seats, connection)];
  for (let free = seats.filter((seat) => seat === null).length; free > 0; --free)
    devices.push(await letIn(server, devices[0], [{ name: "Bo" }], connection));
  devices[0].send({ type: "start" });
  for (const device of devices) await device.reaches(1);
  return devices;
}

/** One move of a game of Ramsès that never ends, since nobody lifts. All must hear of it. */
export async function slide(devices) {
  const mover = devices.find(({ latest }) => latest.legal.length > 0);
  const { latest } = mover;
  mover.send(playing(latest, harmless(latest)));
  for (const device of devices) await device.reaches(latest.revision + 1);
}

export const harmless = ({ legal }) => legal.find((action) => !action.startsWith("lift"));
