// Each message, from a plain client.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { filesIn } from "../packages/support.mjs";
import { deal, Device, harmless, joining, knock, letIn, open, opening } from "./device.mjs";
import { person, playing, ramses, resume, resuming, slide } from "./device.mjs";
import { startServer } from "./server.mjs";

const ping = { type: "ping" };

test("A host opens, a guest knocks and learns nothing until he is admitted", async (t) => {
  const server = await startServer(t);
  const host = await open(server);
  assert.match(host.welcome.code, /^\d{6}$/);
  assert.match(host.welcome.token, /^[0-9a-f]{32}$/);
  assert.deepEqual(host.welcome.seats, [0]);
  await host.isRefused({ type: "start" }, "illegal", /free/);

  const [guest, { id, players }] = await knock(server, host, [{ name: "<b>Zoé" }]);
  assert.equal(players[0].name, "<b>Zoé");
  guest.send(ping);
  await guest.next("pong");
  assert.deepEqual(guest.inbox, []);
  await guest.isRefused({ type: "admit", id }, "forbidden");

  host.send({ type: "admit", id });
  const welcome = await guest.next("welcome");
  assert.deepEqual([welcome.code, welcome.seats], [host.welcome.code, [1]]);
  assert.notEqual(welcome.token, host.welcome.token);
  await guest.isRefused({ type: "start" }, "forbidden", /host/);
});

test("A guest who is turned away is told so, and one too many finds no seat", async (t) => {
  const server = await startServer(t);
  const host = await open(server, ramses, [person, person]);
  const [guest, { id }] = await knock(server, host, [person]);
  await host.isRefused({ type: "admit", id }, "full");
  host.send({ type: "turn-away", id });
  assert.equal((await guest.next("refused")).reason, "forbidden");
  await guest.closes();
  await host.isRefused({ type: "admit", id }, "stale");
});

test("A bad first message is refused with its cause, and the socket may try again", async (t) => {
  const device = await Device.connect(await startServer(t));
  await device.isRefused("", "malformed");
  await device.isRefused("{", "malformed");
  await device.isRefused("[]", "malformed", /object/);
  await device.isRefused({ type: "dance" }, "malformed", /dance/);
  await device.isRefused({ type: "start" }, "malformed", /first message/);
  await device.isRefused({ ...opening(), protocol: 2 }, "version");
  await device.isRefused({ ...opening(), protocol: undefined }, "version");
  for (const name of ["seed", "players", "setup"])
    await device.isRefused(opening({ ...ramses, [name]: 2 }), "malformed", new RegExp(name));
  await device.isRefused(joining("123456"), "no-such-table");
  await device.isRefused(resuming("0".repeat(32)), "no-such-table");
  device.socket.send(Buffer.from([0x22, 0xff, 0xfe, 0]));
  assert.equal((await device.next("refused")).reason, "malformed");
  await device.ask(opening(), "welcome");
});

test("A play counts once, whole, and only for the seat that must act", async (t) => {
  const [host, guest] = await deal(await startServer(t));
  assert.deepEqual(guest.latest.legal, []);
  assert.ok(!("board" in host.latest.view) && !("pile" in host.latest.view));
  await guest.isRefused(playing(guest.latest, host.latest.legal[0]), "not-your-turn");
  await slide([host, guest]);

  const before = host.latest;
  await host.isRefused(playing(before, harmless(before), "slide 99"), "illegal");
  const play = playing(before, harmless(before));
  const update = await host.ask(play, "update");
  assert.equal(update.revision, before.revision + 1);
  assert.equal(update.events[0].type, "slid");
  await host.isRefused(play, "stale");

  const undone = await host.ask({ type: "undo", revision: update.revision }, "update");
  assert.deepEqual([undone.revision, undone.view], [update.revision + 1, before.view]);
  await guest.reaches(undone.revision);
  assert.deepEqual(guest.latest.view, before.view);
});

test("A hand is sent only to its own device", async (t) => {
  const server = await startServer(t);
  const [screen, first, second] = await deal(server, { game: "pyramidsis" }, [null, null]);
  const watcher = await letIn(server, screen);
  await watcher.reaches(1);
  const seen = ({ latest }) => latest.view.hands.map((hand) => hand.some((card) => card !== null));
  assert.deepEqual([screen, watcher, first, second].map(seen), [
    [false, false],
    [false, false],
    [true, false],
    [false, true],
  ]);
});

test("A device resumes at once, with what it missed, while its old socket lives", async (t) => {
  const server = await startServer(t);
  const [host, guest] = await deal(server);
  for (let move = 0; move < 4; ++move) await slide([host, guest]);
  const back = await resume(server, guest, 2);
  await back.reaches(5);
  assert.deepEqual(back.updates, guest.updates.slice(2));
  await guest.next("replaced");
  await guest.closes();
  assert.deepEqual((await host.ask(ping, "table")).presence, ["here", "away"]);

  host.inbox = [];
  back.socket.terminate();
  assert.deepEqual((await host.next("table")).presence, ["here", "absent"]);
});

test("The host changes the seats and the game, and closes the table", async (t) => {
  const server = await startServer(t);
  const host = await open(server);
  const guest = await letIn(server, host, [person]);
  await host.ask(ping, "table");
  const seat = { type: "seat", seat: 2, player: { computer: "scribe" } };
  assert.equal((await host.ask(seat, "table")).seats[2].computer, "scribe");
  assert.equal((await host.ask({ type: "remove-seat", seat: 2 }, "table")).seats.length, 2);
  const choose = { type: "choose", options: { game: "pyramidsis" } };
  assert.equal((await host.ask(choose, "table")).options.game, "pyramidsis");
  guest.send({ type: "say", what: "bravo" });
  assert.deepEqual(await host.next("said"), { type: "said", what: "bravo", seat: 1 });
  await host.isRefused({ type: "hint" }, "not-your-turn");

  host.send({ type: "leave" });
  assert.equal((await guest.next("refused")).reason, "no-such-table");
  await server.restart();
  await (await Device.connect(server)).isRefused(resuming(guest.welcome.token), "no-such-table");
});

test("No token is in the data folder, or in what the server prints", async (t) => {
  const server = await startServer(t);
  const devices = await deal(server);
  const stranger = await Device.connect(server);
  const { token, code } = devices[0].welcome;
  await stranger.isRefused(resuming(token, -1), "malformed");
  await resume(server, devices[1]);
  await server.stop("SIGKILL");

  const stored = Buffer.concat(filesIn(server.data).map((file) => readFileSync(file)));
  assert.ok(stored.includes(`"${code}"`), "the search would find plain text");
  for (const { welcome } of devices) {
    assert.ok(!stored.includes(welcome.token) && !stored.includes(welcome.token, 0, "hex"));
    assert.ok(!server.output.includes(welcome.token));
  }
});
