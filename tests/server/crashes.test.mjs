// kill -9 in the middle of play.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { person, resume } from "./device.mjs";
import { busyTable, checkFaultless, goOn, seeded } from "./player.mjs";
import { isSoak, startServer } from "./server.mjs";

const kills = isSoak ? 200 : 8;
const scribe = { computer: "scribe" };
const kinds = [
  [{ game: "ramses", target: 2 }, [person, null]],
  [{ game: "ramses", rules: "classic" }, [person, null, scribe]],
  [{ game: "ramses", rules: "grand", cards: 12 }, [person, scribe]],
  [{ game: "pyramidsis" }, [null, null]],
  [{ game: "pyramidsis" }, [scribe, person]],
];

test(`After each of ${kills} kills all go on unaided, and no update is lost or changed`, async (t) => {
  const server = await startServer(t);
  const players = [];
  for (const [options, seats] of kinds)
    players.push(...(await busyTable(t, server, options, seats, { playsAgain: true })));

  const below = seeded(19);
  for (let kill = 0; kill < kills; ++kill) {
    // One kill in four falls while the devices are still coming back.
    if (below(4) > 0) await goOn(players);
    await sleep(below(40));
    await server.restart("SIGKILL");
  }
  await goOn(players);
  for (const player of players) player.stop();
  checkFaultless(players);

  await server.restart("SIGKILL");
  for (const player of players) {
    const device = await resume(server, player);
    await device.reaches(player.latest.revision);
    const kept = player.updates.slice(device.welcome.since);
    assert.ok(kept.length > 0);
    assert.deepEqual(device.updates.slice(0, kept.length), kept);
  }
  await server.stop();
  assert.equal(server.sql("PRAGMA integrity_check"), "ok");
  assert.doesNotMatch(server.output, /pyramides-server:/);
  t.diagnostic(`${players.reduce((sum, { updates }) => sum + updates.length, 0)} updates`);
});
