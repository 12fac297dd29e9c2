// @ts-check
// Plays one move a second at each table, and times it until the other device hears.

import { setTimeout as sleep } from "node:timers/promises";

import { seeded } from "../../tests/server/player.mjs";

/** @typedef {import("./contender").Seat} Seat */

/** @type {(contender: import("./contender").Contender, port: number, count: number) => Promise<Seat[][]>} */
export async function openTables(contender, port, count) {
  const atOnce = 50;
  const tables = [];
  while (tables.length < count) {
    const length = Math.min(atOnce, count - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, () => contender.openTable(port)))));
  }
  return tables;
}

/**
 * The tables are spread evenly over each second. A table whose last move is still on its way misses
 * its turn, and that move's delay is then over a second.
 * @type {(tables: Seat[][], seconds: number) => Promise<number[]>} The delays, in milliseconds.
 */
export async function drive(tables, seconds) {
  const below = seeded(seconds);
  /** @type {number[]} */
  const delays = [];
  let awaited = 0;

  /** @param {Seat[]} seats */
  function move(seats) {
    const mover = seats.find(({ sight }) => sight.legal.length > 0);
    if (!mover || seats[0].sight.revision !== seats[1].sight.revision) return;
    const listener = seats[1 - seats.indexOf(mover)];
    const { legal } = mover.sight;
    const sent = performance.now();
    mover.sight.legal = [];
    ++awaited;
    listener.onSight = () => {
      delays.push(performance.now() - sent);
      listener.onSight = undefined;
      --awaited;
    };
    mover.play(legal[below(legal.length)]);
  }

  const start = performance.now();
  const moves = tables.length * seconds;
  for (let made = 0; made < moves; await sleep(1)) {
    const due = Math.min(moves, ((performance.now() - start) / 1000) * tables.length);
    for (; made < due; ++made) move(tables[made % tables.length]);
  }
  for (const deadline = performance.now() + 30_000; awaited > 0; await sleep(1))
    if (performance.now() > deadline) throw new Error(`${awaited} moves were never heard`);
  return delays;
}
