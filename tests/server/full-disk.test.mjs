// A disk with no room left.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { newFolder, run } from "../packages/support.mjs";
import { deal, Device, harmless, knock, opening, person, playing, resume } from "./device.mjs";
import { busyTable, checkFaultless, goOn } from "./player.mjs";
import { isSoak, Server, startServer, until } from "./server.mjs";

const scribe = { computer: "scribe" };
const limitFiles = (server, bytes) =>
  run(["prlimit", "--pid", `${server.child.pid}`, `--fsize=${bytes}:`]);

/** `fill` and `free` take the room away, and give it back. */
async function playThroughAFullDisk(t, server, fill, free) {
  const again = { playsAgain: true };
  const people = await busyTable(t, server, { game: "ramses" }, [person, null], again);
  const [screen] = await busyTable(t, server, { game: "ramses" }, [scribe, scribe], again);
  const everybody = [...people, screen];
  const refusals = () => people.flatMap((one) => one.refusals.filter((r) => r.reason === "full"));
  await goOn(everybody);

  fill();
  await until(() => refusals().length >= 5, "moves are refused");
  for (const { error } of refusals()) assert.match(error, /^the server cannot store anything: ./);
  assert.match(server.output, /moves are refused, as they cannot be stored/);
  free();
  await goOn(everybody, 5);
  assert.match(server.output, /moves are stored again/);

  fill();
  const before = refusals().length;
  await until(() => refusals().length > before, "moves are refused again");
  await server.restart("SIGKILL");
  free();
  await goOn(everybody, 5);
  checkFaultless(everybody);
}

test("Without room, a request is refused and changes nothing; with room, it is taken", async (t) => {
  const server = await startServer(t);
  const [host, guest] = await deal(server);
  const [watcher, { id }] = await knock(server, host);
  const play = playing(host.latest, harmless(host.latest));

  limitFiles(server, 0);
  await host.isRefused(play, "full", /cannot store/);
  await host.isRefused({ type: "admit", id }, "full");
  await host.isRefused({ type: "leave" }, "full");
  await (await Device.connect(server)).isRefused(opening(), "full");
  const back = await resume(server, guest);
  await back.reaches(1);
  assert.deepEqual([guest.updates.length, back.updates.length, watcher.inbox], [1, 1, []]);

  limitFiles(server, "unlimited");
  assert.equal((await host.ask(play, "update")).revision, 2);
  host.send({ type: "admit", id });
  await watcher.reaches(2);
});

test("People and computer players go on after a limit on the size of files", async (t) => {
  const server = await startServer(t);
  const [fill, free] = [100, "unlimited"].map((bytes) => () => limitFiles(server, bytes));
  await playThroughAFullDisk(t, server, fill, free);
});

test("They go on after a disk that is really full", { skip: !isSoak }, async (t) => {
  const disk = newFolder("disk");
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=32m", "tmpfs", disk]).status !== 0)
    return t.skip("this user cannot mount a tmpfs");
  t.after(() => run(["umount", "--lazy", disk]));
  const server = await new Server({ data: join(disk, "tables") }).start();
  t.after(() => server.stop());

  const ballast = join(disk, "ballast");
  const fill = () => assert.throws(() => writeFileSync(ballast, Buffer.alloc(33e6 * 2)), /ENOSPC/);
  await playThroughAFullDisk(t, server, fill, () => rmSync(ballast));
});
