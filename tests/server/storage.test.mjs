// The data folder: its format, its damage, and how long it keeps things.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { checkout } from "../packages/support.mjs";
import { deal, Device, person, resume, resuming, slide } from "./device.mjs";
import { busyTable, finish, goOn, Player } from "./player.mjs";
import { Server, startServer } from "./server.mjs";

const day = 24 * 60 * 60 * 1000;
const sample = join(checkout, "tests/samples/v1-server");

function setAge(server, age, where = "") {
  const time = Date.now() - age;
  server.sql(`UPDATE steps SET time = ${time} WHERE room IN (SELECT id FROM rooms ${where})`);
  server.sql(`UPDATE rooms SET time = ${time} ${where}`);
}

const tableOf = ({ welcome }) => `WHERE heading LIKE '%"code":"${welcome.code}"%'`;

test("The first format still opens: each device gets what it was sent, and plays on", async (t) => {
  const server = new Server();
  copyFileSync(join(sample, "tables.sqlite"), server.database);
  setAge(server, 0);
  await server.start();
  t.after(() => server.stop());

  for (const table of JSON.parse(readFileSync(join(sample, "devices.json")))) {
    const devices = [];
    for (const { token, revision, view } of table) {
      const device = await resume(server, { welcome: { token } });
      await device.reaches(revision);
      // A later release may add fields.
      assert.deepEqual(device.latest.view, { ...device.latest.view, ...view });
      devices.push(device);
    }
    const players = devices.map((device) => new Player(server, device));
    t.after(() => players.forEach((player) => player.stop()));
    await (players[0].latest.view.game === "pyramidsis" ? finish(players) : goOn(players));
  }
});

test("A newer or damaged file is named, and left as it is", async () => {
  const server = await new Server().start();
  await deal(server);
  await server.stop();
  const sound = readFileSync(server.database);
  const page = 4096;
  const damages = [
    [() => server.sql("PRAGMA user_version = 2"), /newer version/],
    [() => writeFileSync(server.database, "These are my notes.\n".repeat(50)), /not a database/],
    [() => writeFileSync(server.database, sound.subarray(0, page + 9)), /malformed/],
    [() => writeFileSync(server.database, Buffer.from(sound).fill(7, page)), /malformed/],
  ];
  for (const [damage, cause] of damages) {
    damage();
    const before = readFileSync(server.database);
    const [status, words] = server.failure();
    assert.equal(status, 1);
    assert.match(words, /tables\.sqlite/);
    assert.match(words, cause);
    assert.ok(readFileSync(server.database).equals(before));
  }
});

test("A damaged table is reported, and the others go on", async (t) => {
  const server = await startServer(t);
  const [[sound], [badStep], [badHeading]] = [
    await deal(server),
    await deal(server),
    await deal(server),
  ];
  await slide([badStep]);
  await server.stop();
  const room = `(SELECT id FROM rooms ${tableOf(badStep)})`;
  server.sql(`UPDATE steps SET step = 'slide 99' WHERE revision = 2 AND room = ${room}`);
  server.sql(`UPDATE rooms SET heading = substr(heading, 1, 99) ${tableOf(badHeading)}`);

  await server.start();
  for (const { welcome } of [badStep, badHeading])
    await (await Device.connect(server)).isRefused(resuming(welcome.token), "no-such-table");
  const back = await resume(server, sound);
  await back.reaches(1);
  await slide([back]);
  await server.stop();
  assert.equal(server.output.match(/a table is damaged/g).length, 2);
  assert.equal(server.sql("SELECT count(*) FROM rooms"), "3");
});

test("A table is deleted 30 days after its last move, and leaves no name behind", async (t) => {
  const server = await startServer(t);
  const [kept] = await deal(server);
  const [old] = await deal(server, undefined, [{ name: "Nefertari" }, null]);
  await server.stop();
  setAge(server, 29.9 * day, tableOf(kept));
  setAge(server, 30.1 * day, tableOf(old));
  assert.ok(readFileSync(server.database).includes("Nefertari"));

  await server.start();
  await resume(server, kept);
  await (await Device.connect(server)).isRefused(resuming(old.welcome.token), "no-such-table");
  await server.stop();
  assert.equal(server.sql("SELECT count(DISTINCT room) FROM steps"), "1");
  assert.ok(!readFileSync(server.database).includes("Nefertari"));
});

test("The steps of old games are swept away, and those of a sleeping table stay", async (t) => {
  const server = await startServer(t);
  const sleepers = await deal(server);
  await slide(sleepers);
  const tables = [];
  const options = { game: "pyramidsis", cards: 15 };
  for (let table = 0; table < 8; ++table)
    tables.push(await busyTable(t, server, options, [person, person], { playsAgain: true }));
  const written = () => tables.reduce((sum, [{ latest }]) => sum + latest.revision, 0);
  while (written() < 4000) await goOn(tables.flat());
  await server.stop();
  const left = Number(server.sql("SELECT count(*) FROM steps"));
  assert.ok(left < written() / 2, `${left} steps are left of ${written()}`);

  await server.start();
  await goOn(tables.flat());
  const back = await resume(server, sleepers[1]);
  await back.reaches(2);
  assert.deepEqual(back.updates, sleepers[1].updates);
});
