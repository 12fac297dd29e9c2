// Whole games, each checked by the referee of pyramides-cli.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { run } from "../packages/support.mjs";
import { deal, person } from "./device.mjs";
import { busyTable, finish, goOn } from "./player.mjs";
import { built, startServer } from "./server.mjs";

const [scribe, pharaoh] = [{ computer: "scribe" }, { computer: "pharaoh" }];
const tables = {
  "Ramsès between two devices": [{ game: "ramses", target: 2 }, [person, null]],
  "Ramsès, with creatures and a computer": [
    { game: "ramses", rules: "classic" },
    [person, null, pharaoh],
  ],
  "Ramsès together": [{ game: "ramses", rules: "together" }, [person, null, scribe]],
  "Grand Ramsès": [{ game: "ramses", rules: "grand", cards: 12 }, [person, null, pharaoh]],
  "Pyramidsis around a shared screen": [{ game: "pyramidsis" }, [null, null]],
  "Pyramidsis with two seats at one device": [{ game: "pyramidsis" }, [person, person]],
  "Pyramidsis against a computer": [{ game: "pyramidsis" }, [pharaoh, null]],
};

describe("A whole game gives a record that pyramides-cli loads", { concurrency: true }, () => {
  for (const [name, [options, seats]] of Object.entries(tables)) {
    test(name, async (t) => {
      const players = await busyTable(t, await startServer(t), options, seats);
      const record = await finish(players);
      const input = JSON.stringify({ cmd: "load", record });
      const { ok, state, error } = JSON.parse(run([built("pyramides-cli"), "serve"], { input }));
      assert.ok(ok, error);
      assert.equal(state.phase, "over");
      for (const { latest, updates } of players) {
        assert.deepEqual([latest.view.winners, latest.view.scores], [state.winners, state.scores]);
        assert.equal(updates.filter((update) => update.record).length, 1);
      }
    });
  }
});

test("The next game keeps the table, and its revisions go on", async (t) => {
  const options = { game: "ramses", target: 1 };
  const server = await startServer(t);
  const players = await busyTable(t, server, options, [person, null], { playsAgain: true });
  while (players[1].updates.filter(({ game }) => game).length < 3) await goOn(players);
  const ids = players[1].updates.flatMap(({ record }) => (record ? [record.id] : []));
  assert.notEqual(ids[0], ids[1]);
});

test("Two servers never deal alike", async (t) => {
  const hands = new Set();
  for (let start = 0; start < 2; ++start) {
    const [host] = await deal(await startServer(t), { game: "pyramidsis", open_pile: true });
    hands.add(JSON.stringify(host.latest.view));
  }
  assert.equal(hands.size, 2);
});
