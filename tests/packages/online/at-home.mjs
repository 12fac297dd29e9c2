// A desktop as the host of a table.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { widget } from "../support.mjs";
import { Browser, playToTheResults, Window } from "./screens.mjs";

async function untilSilent(link) {
  for (let tries = 0; await fetch(link).catch(() => false); await sleep(100))
    assert.ok(++tries < 300, "the server still listens");
}

/** `kill` ends the game's process alone, as a crash would. */
export async function hostsAPhone(test, desktop, command, kill = (host) => host.stop("SIGKILL")) {
  const flags = ["--listen", "127.0.0.1:0", "--variants", "15"];
  const host = await Window.open(test, desktop, [...command, ...flags]);
  const showInvitation = async () => {
    await host.tap("host");
    await host.until(() => widget(host, "qr") && !widget(host, "status"));
    return widget(host, "share").value;
  };
  const link = await showInvitation();
  assert.equal(await host.readQrCode(), link);
  assert.equal(
    link,
    `http://${widget(host, "address").label}/${widget(host, "code").label.replace(" ", "")}`
  );

  const phone = await (await Browser.open(test, "chromium")).visit(link);
  await phone.knock(1);
  await host.tap("admit", "game", "pyramidsis", "done", "play");
  await playToTheResults([host, phone]);

  await host.tap("table", "back");
  await untilSilent(link);
  const again = await showInvitation();
  assert.equal(again.slice(-6), link.slice(-6));
  await kill(host);
  await untilSilent(again);
}
