// Holds another build's deals and bots equal to the native build's, which the golden tests pin.

import assert from "node:assert/strict";
import { join } from "node:path";

import { checkout, run, start } from "./support.mjs";

const games = [
  { game: "ramses", seed: 0 },
  { game: "ramses", rules: "classic", seed: 7, players: 4 },
  { game: "ramses", rules: "classic", seed: 4294967295 },
  { game: "ramses", rules: "grand", seed: 7, sandstorms: true, cards: 12 },
  { game: "pyramidsis", seed: 7 },
  { game: "pyramidsis", seed: 0, cards: 15, symbols: true },
  { game: "pyramidsis", seed: 5, ending: "empty-hand", level_bonus: true },
  { game: "pyramidsis", seed: 4294967295, players: 1, symbols: true },
];
const levels = ["priest", "scribe", "apprentice"];

/** `command` starts the other build's pyramides-cli. */
export async function playsTheSameGames(test, command, environment = {}) {
  const native = start(test, [join(checkout, "build/release/pyramides-cli"), "serve"]);
  const [requests, replies] = [[], []];
  async function ask(request) {
    requests.push(JSON.stringify(request));
    native.write(requests.at(-1));
    replies.push(await native.readLine());
    const reply = JSON.parse(replies.at(-1));
    assert.ok(reply.ok, reply.error);
    return reply;
  }
  for (const [index, options] of games.entries()) {
    let { legal, state } = await ask({ cmd: "new", ...options });
    while (legal.length > 0) {
      const level = state.turn === 0 ? "pharaoh" : levels[(index + state.turn) % levels.length];
      const { action } = await ask({ cmd: "suggest", level, seed: 9 });
      ({ legal, state } = await ask({ cmd: "play", action }));
    }
  }

  const input = `${requests.join("\n")}\n`;
  const theirs = run([...command, "serve"], { input, env: { ...process.env, ...environment } })
    .trimEnd()
    .split("\n");
  replies.forEach((reply, index) => assert.equal(theirs[index], reply, requests[index]));
  test.diagnostic(`${replies.length} replies are the same`);
}
