// A device that plays by itself, and comes back unaided when its line drops.

import assert from "node:assert/strict";

import WebSocket from "ws";

import { deal, playing, resuming } from "./device.mjs";
import { until } from "./server.mjs";

/** Gives whole numbers below a bound. */
export function seeded(seed) {
  let dice = seed + 1;
  return (bound) => (dice = (dice * 48271) % 2147483647) % bound;
}

export class Player {
  refusals = [];
  /** What the server has done that it must never do. */
  faults = [];

  /** It takes over from a device. If it `playsAgain`, it deals after each game. */
  constructor(server, device, { seed = 1, playsAgain = false, connection } = {}) {
    Object.assign(this, { server, playsAgain, connection, below: seeded(seed) });
    this.welcome = device.welcome;
    this.updates = [...device.updates];
    device.socket.removeAllListeners();
    this.#listen(device.socket);
    this.#act();
  }

  get latest() {
    return this.updates.at(-1);
  }

  stop() {
    this.isStopped = true;
    this.socket.terminate();
  }

  #listen(socket) {
    this.socket = socket;
    socket.on("error", () => {});
    socket.on("close", () => this.#reconnect());
    socket.on("message", (text) => this.#take(JSON.parse(text)));
  }

  #reconnect() {
    if (this.isStopped) return;
    const url = this.server.socketUrl;
    if (!url) return void setTimeout(() => this.#reconnect(), 10).unref();
    const socket = new WebSocket(url, { ...this.server.connection, ...this.connection });
    // It asks again for its last few updates, to see that they are what they were.
    const since = Math.max(0, this.latest.revision - 3);
    socket.on("open", () => socket.send(JSON.stringify(resuming(this.welcome.token, since))));
    this.#listen(socket);
  }

  #take(message) {
    const known = this.latest.revision;
    if (message.type === "table" && message.revision < known)
      this.faults.push(`revision ${known} is lost: the table is at ${message.revision}`);
    if (message.type === "refused") this.#takeRefusal(message);
    if (message.type !== "update") return;
    if (message.revision === known + 1) this.updates.push(message);
    const first = this.updates[message.revision - 1];
    if (JSON.stringify(first) !== JSON.stringify(message))
      this.faults.push(`${JSON.stringify(first)} has become ${JSON.stringify(message)}`);
    if (message.revision >= known) this.#act();
  }

  #takeRefusal(refusal) {
    this.refusals.push(refusal);
    if (["full", "too-fast"].includes(refusal.reason)) setTimeout(() => this.#act(), 50).unref();
    else if (refusal.reason !== "stale" && refusal.about !== "start") this.faults.push(refusal);
  }

  /** At random, leaning towards a lift so that games end. */
  #act() {
    const { legal, record } = this.latest;
    if (this.socket.readyState !== WebSocket.OPEN) return;
    if (record && this.playsAgain) this.socket.send(JSON.stringify({ type: "start" }));
    if (legal.length === 0) return;
    const lifts = legal.includes("lift 4") && this.below(2) === 0;
    const action = lifts ? "lift 4" : legal[this.below(legal.length)];
    this.socket.send(JSON.stringify(playing(this.latest, action)));
  }
}

/** A table whose devices play until the end of the test. */
export async function busyTable(test, server, options, seats, { playsAgain, connection } = {}) {
  const devices = await deal(server, options, seats, connection);
  const players = devices.map(
    (device, seed) =>
      new Player(server, device, { seed, connection, playsAgain: playsAgain && seed === 0 })
  );
  test.after(() => players.forEach((player) => player.stop()));
  return players;
}

export function checkFaultless(players) {
  for (const { faults } of players) assert.deepEqual(faults, []);
}

/** Waits until each has had so many more updates. */
export async function goOn(players, updates = 2) {
  const goals = players.map(({ latest }) => latest.revision + updates);
  const hasGoneOn = ({ latest }, index) => latest.revision >= goals[index];
  await until(() => (checkFaultless(players), players.every(hasGoneOn)), "play goes on");
}

/** Gives the game's record. */
export async function finish(players) {
  while (!players.every(({ latest }) => latest.record)) {
    const { revision } = players[0].latest;
    const hasMoved = () =>
      players[0].latest.revision > revision || players.every(({ latest }) => latest.record);
    await until(() => (checkFaultless(players), hasMoved()), "the game ends");
  }
  for (const { latest } of players) assert.deepEqual(latest.record, players[0].latest.record);
  return players[0].latest.record;
}
