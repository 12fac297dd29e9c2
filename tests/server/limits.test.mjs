// Each limit of docs/hosting.md, under a cap on memory, while another table plays.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import WebSocket from "ws";

import { deal, Device, harmless, joining, knock, letIn, open, opening } from "./device.mjs";
import { person, playing, ramses, resume, slide } from "./device.mjs";
import { isSoak, startServer, until } from "./server.mjs";

const memoryCap = 96 * 2 ** 20;
const ping = { type: "ping" };
const from = (number) => ({ localAddress: `127.0.0.${number}` });
const forwarded = (addresses) => ({ headers: { "X-Forwarded-For": addresses } });

/** The bystanders have an address of their own, and play before, during and after the trial. */
function limit(name, flags, trial, options = {}) {
  test(name, options, async (t) => {
    const server = await startServer(t, { flags, wrapper: ["prlimit", `--data=${memoryCap}`] });
    const bystanders = await deal(server, ramses, [person, null], from(99));
    let isOver = false;
    const play = async () => {
      for (; !isOver; await sleep(100)) await slide(bystanders);
    };
    await Promise.all([trial(server).finally(() => (isOver = true)), play()]);
    await slide(bystanders);
  });
}

async function times(count, make) {
  const made = [];
  for (let done = 0; done < count; ++done) made.push(await make(done));
  return made;
}

/** Allowances grow back with time, so a slow machine gets a few more. */
async function checkRefusedAfter(allowed, attempt, reason, error) {
  for (let made = 0; made < 2 * allowed; ++made) {
    const answer = await attempt();
    if (answer.reason !== reason) continue;
    assert.ok(made >= allowed, `refused after ${made}`);
    return assert.match(answer.error, error);
  }
  assert.fail("it is never refused");
}

const tryToOpen = async (server, connection) =>
  (await Device.connect(server, connection)).ask(opening(), "welcome", "refused");

function longestPlay({ latest }) {
  const thereAndBack = [harmless(latest), `slide ${latest.view.gap}`];
  return playing(latest, ...Array(128).fill(thereAndBack).flat());
}

async function rawSocket(server) {
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  return socket.resume();
}

describe("A limit refuses, and the others play on", { concurrency: 4 }, () => {
  limit("the silence before a first message", [], async (server) => {
    const [silent, raw] = [await Device.connect(server), await rawSocket(server)];
    raw.write("GET / HTTP/1.1\r\nHost:");
    assert.match((await silent.next("refused")).error, /10 seconds/);
    await until(() => silent.isClosed && raw.destroyed, "both are closed");
  });

  limit("the actions in a game", [], async (server) => {
    const [host] = await deal(server, ramses, [person, person]);
    await slide([host]);
    const tooLong = longestPlay(host);
    tooLong.actions.push("lift 4");
    await host.isRefused(tooLong, "malformed", /256/);
    const attempt = () => host.ask(longestPlay(host), "update", "refused");
    await checkRefusedAfter(Math.floor(10_000 / 256), attempt, "full", /10000 actions/);
    await host.ask({ type: "start" }, "update");
  });

  limit("the queue of a device that does not read", [], async (server) => {
    const options = ramses;
    const host = await open(server, options, [person, null, person, person]);
    const deaf = await letIn(server, host, [person]);
    deaf.socket.pause();
    const isCut = () => host.inbox.some(({ presence }) => presence?.[1] === "absent");
    // Each of these makes the server tell everybody about the table, at a pace that it allows.
    await until(async () => {
      deaf.send(ping);
      host.send({ type: "choose", options });
      return isCut();
    }, "it is cut off");
    assert.deepEqual((await resume(server, deaf)).welcome.seats, [1]);
  });

  limit("a message's size", [], async (server) => {
    const host = await open(server);
    const padded = (bytes) => JSON.stringify(ping).padEnd(bytes);
    await host.ask(padded(65536), "table");
    await host.isRefused(padded(65537), "malformed", /64 KB/);
    await host.isRefused(padded(3e6), "malformed", /64 KB/);
    await host.ask(ping, "table");

    const megabyte = " ".repeat(2 ** 20);
    for (let sent = 0; sent < 2 * memoryCap && !host.isClosed; sent += megabyte.length)
      await new Promise((resolve) => host.socket.send(megabyte, { fin: false }, resolve));
    await host.closes();
  });

  limit("a message's nesting", [], async (server) => {
    const host = await open(server);
    const nested = (depth) => `{"type":"ping","a":${"[".repeat(depth)}${"]".repeat(depth)}}`;
    await host.ask(nested(31), "table");
    for (const depth of [33, 30_000]) await host.isRefused(nested(depth), "malformed", /deep/);
  });

  limit("messages a second", [], async (server) => {
    const host = await open(server);
    await host.ask(ping, "table");
    for (let sent = 0; sent < 20_000; ++sent) host.send(ping);
    await host.closes();
    const first = host.inbox.findIndex(({ reason }) => reason === "too-fast");
    assert.ok(first >= 390, `refused after ${first}`);
  });

  limit("sayings", [], async (server) => {
    const host = await open(server);
    const say = () => host.ask({ type: "say", what: "boo" }, "said", "refused");
    await checkRefusedAfter(4, say, "too-fast", /said enough/);
  });

  limit("wrong codes, after which a right one tells nothing", [], async (server) => {
    const [host, guesser] = [await open(server), await Device.connect(server, from(2))];
    const wrong = host.welcome.code === "000000" ? "000001" : "000000";
    await checkRefusedAfter(10, () => guesser.ask(joining(wrong), "refused"), "too-fast", /wrong/);
    await guesser.isRefused(joining(host.welcome.code), "too-fast");
    await letIn(server, host, [person], from(3));
  });

  limit("knocks at one table", [], async (server) => {
    const host = await open(server);
    await times(8, () => knock(server, host));
    const late = await Device.connect(server);
    await late.isRefused(joining(host.welcome.code), "too-fast", /knocking/);
  });

  limit("knocks from one address", [], async (server) => {
    const host = await open(server);
    await times(8, () => knock(server, host));
    const late = await Device.connect(server, from(2));
    const attempt = async () => {
      const refusal = await late.ask(joining(host.welcome.code), "refused");
      return /this table/.test(refusal.error) ? {} : refusal;
    };
    await checkRefusedAfter(100, attempt, "too-fast", /knocked too often/);
  });

  limit("watchers", [], async (server) => {
    const host = await open(server);
    await times(16, () => letIn(server, host));
    const [, { id }] = await knock(server, host);
    await host.isRefused({ type: "admit", id }, "full", /16 watchers/);
  });

  limit("tables in all", ["--max-tables", "3"], async (server) => {
    const [host] = await times(2, () => open(server));
    assert.equal((await tryToOpen(server, from(2))).reason, "full");
    await host.ask({ type: "leave" }, "refused");
    await open(server);
  });

  limit("tables opened in a minute, whatever the device claims to be", [], async (server) => {
    let claim = 0;
    const attempt = () => tryToOpen(server, forwarded(`192.0.2.${++claim}`));
    await checkRefusedAfter(20, attempt, "too-fast", /too many tables in a minute/);
    await open(server, ramses, undefined, from(2));
  });

  const behindProxy = ["--behind-proxy", "--opens-per-minute", "1"];
  limit("behind a proxy, the last forwarded address counts", behindProxy, async (server) => {
    const reasonFor = async (addresses) => (await tryToOpen(server, forwarded(addresses))).reason;
    assert.equal(await reasonFor("192.0.2.1"), undefined);
    assert.equal(await reasonFor("192.0.2.2, 192.0.2.1"), "too-fast");
    assert.equal(await reasonFor(["192.0.2.2", "::ffff:192.0.2.1"]), "too-fast");
    assert.equal(await reasonFor("192.0.2.1,192.0.2.2"), undefined);
    assert.equal(await reasonFor("2001:db8:0:1::1"), undefined);
    assert.equal(await reasonFor("2001:db8:0:1::2"), "too-fast");
    assert.equal(await reasonFor("2001:db8:0:2::1"), undefined);
    assert.equal(await reasonFor("nonsense"), undefined);
    assert.equal(await reasonFor("more nonsense"), "too-fast");
  });

  limit("sockets of one address, each with a long message begun", [], async (server) => {
    const devices = await Promise.all(Array.from({ length: 400 }, () => Device.connect(server)));
    for (const { socket } of devices) socket.send(" ".repeat(65000), { fin: false });
    const late = await Device.connect(server);
    assert.match((await late.next("refused")).error, /too many sockets/);
    await late.closes();
    await open(server, ramses, undefined, from(2));
    for (const { socket } of devices) socket.terminate();
    await until(async () => !(await tryToOpen(server)).reason, "there is room again");
  });

  const few = ["--opens-per-minute", "1"];
  limit("connections of one address that say nothing", few, async (server) => {
    const sockets = await times(220, () => rawSocket(server));
    await until(() => sockets.at(-1).destroyed, "the last is closed");
    assert.ok(sockets.slice(0, 200).every((socket) => !socket.destroyed));
  });

  limit("sockets that are refused, and do not leave", few, async (server) => {
    const linger = async () => {
      const socket = new WebSocket(server.socketUrl);
      socket.on("upgrade", (reply) => reply.socket.cork());
      await once(socket, "open");
    };
    await assert.rejects(times(400, linger), /ECONNRESET|EPIPE|hang up/);
  });

  limit(
    "the queues of a crowd that does not read",
    ["--opens-per-minute", "100"],
    async (server) => {
      const tableOfTheDeaf = async () => {
        const [host] = await deal(server, ramses, [person, person]);
        await slide([host]);
        for (const { socket } of await times(16, () => letIn(server, host))) socket.pause();
        return host;
      };
      const hosts = await Promise.all(Array.from({ length: 20 }, tableOfTheDeaf));
      // Were each queue to reach its own limit, they would pass the cap together.
      const talkOn = async (host) => {
        await times(40, () => host.ask(longestPlay(host), "update"));
        await host.ask({ type: "start" }, "update");
        await slide([host]);
      };
      await times(2, () => Promise.all(hosts.map(talkOn)));
      for (const host of hosts) assert.equal((await host.ask(ping, "table")).watchers, 0);
    }
  );

  const slow = { skip: !isSoak };
  const hoard = async (server) => {
    let answer = {};
    for (let tables = 0; answer.reason !== "full"; await sleep(answer.reason ? 1000 : 0)) {
      const device = await Device.connect(server);
      answer = await device.ask(opening(), "welcome", "refused");
      device.socket.terminate();
      tables += answer.reason ? 0 : 1;
      assert.ok(answer.reason === "full" ? tables === 10 : tables <= 10, `${tables} tables`);
    }
  };
  limit("tables of one address, which takes nine minutes", few, hoard, slow);

  const vanish = async (server) => {
    const host = await open(server);
    await letIn(server, host, [person], { autoPong: false });
    const isAbsent = () => host.inbox.at(-1).presence[1] === "absent";
    await host.ask(ping, "table");
    await until(() => host.inbox.length > 0 && isAbsent(), "it is absent");
  };
  limit("the silence of a device that answers no ping", [], vanish, slow);
});
