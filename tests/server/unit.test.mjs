// The systemd unit, as it is shipped.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import test from "node:test";

import { checkout, newFolder, run, start } from "../packages/support.mjs";
import { person } from "./device.mjs";
import { busyTable, finish, goOn } from "./player.mjs";
import { built, isSoak, until } from "./server.mjs";

const name = "pyramides-server.service";
const unit = join(checkout, "packaging/hosting", name);

/** What the package and docs/hosting.md put in place. */
function installedFiles() {
  const root = newFolder("root");
  cpSync(unit, join(root, "etc/systemd/system", name));
  cpSync(built("pyramides-server"), join(root, "usr/bin/pyramides-server"));
  mkdirSync(join(root, "usr/share/pyramides/site"), { recursive: true });
  writeFileSync(join(root, "usr/share/pyramides/site/index.html"), "the game");
  return root;
}

/** Gives the id of its first process, or nothing if this user may not make such a place. */
async function boot(t) {
  const [mount] = spawnSync("findmnt", ["-nt", "cgroup2", "-o", "TARGET"])
    .stdout.toString()
    .split("\n");
  if (!mount || spawnSync("unshare", ["--pid", "--fork", "--mount", "true"]).status !== 0) return;
  const [, own] = /^0::(.*)$/m.exec(readFileSync("/proc/self/cgroup", "utf8"));
  const cgroup = mkdtempSync(join(mount, own, "pyramides-"));
  const script = join(checkout, "tests/server/boot-systemd");
  const machine = spawn(script, [cgroup, newFolder(), installedFiles()], { stdio: "inherit" });
  const ended = once(machine, "exit");
  t.after(async () => {
    machine.kill("SIGKILL");
    await ended;
    const remove = () =>
      spawnSync("find", [cgroup, "-depth", "-type", "d", "-delete"]).status === 0;
    await until(remove, "its cgroup is empty");
  });
  const first = () =>
    readFileSync(`/proc/${machine.pid}/task/${machine.pid}/children`, "utf8").trim();
  await until(
    () => existsSync(`/proc/${first()}/root/run/systemd/private`) && isSystemd(first()),
    "systemd is up"
  );
  return first();
}

const isSystemd = (id) => id !== "" && readFileSync(`/proc/${id}/comm`, "utf8") === "systemd\n";

/** The unit's port is in that machine's own network, so a Unix socket leads there. */
async function reach(t, machine) {
  const path = join(newFolder(), "socket");
  const relay = `net.createServer((near) => stream.pipeline(near, net.connect(8047, "127.0.0.1"),
    near, () => {})).listen(process.argv[1], () => console.log("ready"))`;
  const inItsNetwork = ["nsenter", "--target", machine, "--net"];
  await start(t, [...inItsNetwork, process.execPath, "-e", relay, path]).readLine();
  const connection = { createConnection: () => connect(path) };
  return { socketUrl: "ws://127.0.0.1:8047/ws", connection, path };
}

test("systemd finds no fault in the unit, and little exposure", { skip: !isSoak }, (t) => {
  const copy = join(mkdtempSync(join(checkout, "build/unit-")), name);
  t.after(() => run(["rm", "-r", join(copy, "..")]));
  const shipped = readFileSync(unit, "utf8");
  writeFileSync(
    copy,
    shipped.replace("/usr/bin/pyramides-server", `"${built("pyramides-server")}"`)
  );
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", copy], { encoding: "utf8" });
  assert.deepEqual([status, stderr], [0, ""]);
  const report = run(["systemd-analyze", "security", "--offline=true", "--threshold=15", unit]);
  t.diagnostic(report.trim().split("\n").at(-1));
});

test("Under systemd a game outlasts a kill and a restart", { skip: !isSoak }, async (t) => {
  const machine = await boot(t);
  if (!machine) return t.skip("this user cannot make namespaces");
  const inside = (...words) => run(["nsenter", "--target", machine, "--all", ...words]).trim();
  const shown = (property) => inside("systemctl", "show", "--value", "-p", property, name);
  inside("systemctl", "enable", "--now", name);
  const server = await reach(t, machine);
  const page = () =>
    new Promise((resolve) =>
      get({ socketPath: server.path }, (reply) => resolve(text(reply))).on("error", resolve)
    );
  await until(async () => (await page()) === "the game", "the site is served");

  const status = inside("cat", `/proc/${shown("MainPID")}/status`);
  assert.match(status, /^Uid:\s+6\d{4}\s/m);
  assert.match(status, /^Seccomp:\s+2$/m);
  assert.match(status, /^CapBnd:\s+0+$/m);

  const seats = [person, null, { computer: "pharaoh" }];
  const players = await busyTable(t, server, { game: "ramses", rules: "grand" }, seats);
  await goOn(players);
  inside("systemctl", "kill", "--signal=KILL", name);
  await goOn(players, 5);
  assert.equal(shown("NRestarts"), "1");
  inside("systemctl", "restart", name);
  await finish(players);

  inside("systemctl", "stop", name);
  assert.equal(shown("Result"), "success");
  assert.equal(inside("ls", "/var/lib/pyramides-server/"), "tables.sqlite");
});
