// Whole games between the real window, Chromium and WebKit, on one server.

import assert from "node:assert/strict";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { startCaddy } from "../server/caddy.mjs";
import { built, startServer } from "../server/server.mjs";
import { openDesktop } from "./desktop.mjs";
import { startBadLine } from "./online/bad-line.mjs";
import { Browser, playToTheResults, Window } from "./online/screens.mjs";
import { checkout, newFolder, run, widget } from "./support.mjs";
import { releaseOf, site } from "./web/host.mjs";

const game = built("pyramides");

async function openTable(host, address) {
  await (await host.visit(address)).tap("host");
  await host.until(() => widget(host, "share"));
  return address + widget(host, "code").label.replace(" ", "");
}

/** Chromium hosts, and the two others come by its link. */
async function gather(t, address, { environment, ...options } = {}) {
  const chromium = await Browser.open(t, "chromium", options);
  const link = await openTable(chromium, address);
  const window = await Window.open(t, { ...(await openDesktop(t)), ...environment }, [
    game,
    "--join",
    link,
  ]);
  await window.knock(1);
  await chromium.tap("admit");
  const webkit = await (await Browser.open(t, "webkit", options)).visit(link);
  await webkit.knock(2);
  await chromium.until("knock");
  await chromium.tap("admit");
  await webkit.until(() => widget(webkit, "seat-2"));
  return [chromium, window, webkit];
}

async function chooseRamses(host, rules, target) {
  await host.tap("game", rules);
  while (widget(host, "target-less").enabled) await host.tap("target-less");
  await host.tap(...Array(target - 1).fill("target-more"), "done");
}

test("Three devices play two games on a line that stalls and cuts, through a restart", async (t) => {
  const server = await startServer(t, { flags: ["--site", site] });
  server.wantedPort = server.port;
  const line = await startBadLine(t, server.port);
  const screens = await gather(t, line.address);
  const [chromium, window, webkit] = screens;
  await chooseRamses(chromium, "classic", 2);
  await chromium.tap("play");
  await server.restart();
  line.isBad = true;
  await playToTheResults(screens);

  // The two others hold the hands, and Chromium is the table.
  line.isBad = false;
  await chromium.tap("table");
  await chromium.until(() => widget(chromium, "play")?.enabled);
  await chromium.tap("seat-0", "remove");
  await chromium.until(() => !widget(chromium, "seat-2"));
  await chromium.tap("game", "pyramidsis", "done", "play");
  for (const screen of screens) await screen.until("pyramidsis");
  assert.deepEqual(
    screens.map((screen) => !!widget(screen, "card-0")),
    [false, true, true]
  );
  await webkit.tablet.driver.navigate().refresh();
  await webkit.until("pyramidsis");
  await (await webkit.visit(line.address)).until("menu");
  await webkit.until(() => widget(webkit, "tables") ?? widget(webkit, "your-turn"));
  await webkit.tap(...(widget(webkit, "tables") ? ["tables"] : ["your-turn"]));
  if (webkit.tree.scene === "tables") await webkit.tap("table-0");
  line.isBad = true;
  await playToTheResults([chromium, window, webkit]);
  t.diagnostic(JSON.stringify(line.met));
  assert.ok(line.met.cut > 0 && line.met.pause > 0 && line.met.silence > 0);
});

test("They play through Caddy with TLS, and the window checks the certificate", async (t) => {
  const server = await startServer(t, { flags: ["--site", site, "--behind-proxy"] });
  const { port, root } = await startCaddy(t, server);
  const address = `https://127.0.0.1:${port}/`;
  const wary = await Window.open(t, await openDesktop(t), [game, "--join", address]);
  await wary.until(() => /certificate/.test(widget(wary, "status")?.label));
  await wary.stop();

  const screens = await gather(t, address, {
    environment: { SSL_CERT_FILE: root },
    trustsAnyCertificate: true,
  });
  await chooseRamses(screens[0], "junior", 1);
  await screens[0].tap("play");
  await playToTheResults(screens);
});

test("A link opened over an older stored page updates it, and then joins", async (t) => {
  const [parts, older] = [newFolder("parts"), newFolder("older")];
  cpSync(join(checkout, "build/web/parts"), parts, { recursive: true });
  appendFileSync(join(parts, "pyramides.js"), "globalThis.isOlder = true;\n");
  run(["node", join(checkout, "packaging/web/assemble.mjs"), parts, older]);
  const server = await startServer(t, { flags: ["--site", older] });
  const address = `http://127.0.0.1:${(server.wantedPort = server.port)}/`;
  const phone = await Browser.open(t, "chromium");
  await (await phone.visit(address)).tablet.until(() => !!navigator.serviceWorker.controller);
  await phone.tablet.driver.get("about:blank");

  server.flags = ["--site", site];
  await server.restart();
  const host = await Window.open(t, await openDesktop(t), [game, "--join", address]);
  await host.until(() => widget(host, "share"));
  await (await phone.visit(widget(host, "share").value)).knock(1);
  await host.until("knock");
  const script = await phone.tablet.run(() => document.querySelector("[type=module]").src);
  assert.ok(script.includes(releaseOf(site)), script);

  // A page that is left is absent, though the browser may keep it for Back.
  await host.tap("admit");
  await host.until(() => widget(host, "seat-1")?.value === "Connected");
  await phone.tablet.driver.get(`${address}manifest.json`);
  await host.until(() => widget(host, "seat-1")?.value === "Not connected");
});
