// Real Chromium as a touch tablet, read through the page's mirror of the widget tree.

import assert from "node:assert/strict";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { checkout, newFolder, packages, run, start, widget } from "./support.mjs";

export const site = join(packages, "web");

export async function serve(test, folder = site, port = 0) {
  // The server is stopped before the browser is, which may still be fetching the music.
  let isTestOver = false;
  test.after(() => (isTestOver = true));
  const script = join(checkout, "packaging/web/serve.mjs");
  const server = start(test, [
    "node",
    script,
    "--host",
    "localhost",
    "--port",
    String(port),
    folder,
  ]);
  const [address] = /http\S+/.exec(await server.readLine());
  return { address, port: new URL(address).port, stop: server.stop, isTestOver: () => isTestOver };
}

/** Runs in the page. */
function passEmulationOffAsACard() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const { getParameter } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    const value = getParameter.call(this, name);
    return typeof value === "string" ? value.replaceAll("SwiftShader", "A card") : value;
  };
}

/** The test fails on any console error, and on any request to another host than `server`. */
export async function openTablet(
  test,
  server,
  { profile = newFolder("profile"), emulatesCard = false, ...options } = {}
) {
  const tablet = await chromium.launchPersistentContext(profile, {
    executablePath: run(["which", "chromium"]).trim(),
    // Without a graphics card, Chromium is far quicker if it does not emulate one.
    args: [
      ...(emulatesCard ? [] : ["--disable-gpu"]),
      "--autoplay-policy=document-user-activation-required",
    ],
    viewport: { width: 512, height: 384 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    locale: "en-GB",
    ...options,
  });
  tablet.setDefaultTimeout(60_000);
  if (emulatesCard) await tablet.addInitScript(passEmulationOffAsACard);
  const faults = [];
  tablet.on("weberror", (error) => faults.push(error.error().stack));
  tablet.on("console", (message) => {
    if (message.type() === "error" && !server.isTestOver()) faults.push(message.text());
  });
  tablet.on(
    "request",
    (request) => request.url().startsWith(server.address) || faults.push(request.url())
  );
  test.after(async () => {
    await tablet.close();
    assert.deepEqual([...new Set(faults)], []);
  });
  return tablet;
}

/** Runs in the page. Gives the tree once it has come to rest more than `rests` times. */
function treeAfter(rests) {
  const root = document.getElementById("widgets");
  if (!(Number(root?.dataset.rests) > rests)) return undefined;
  return {
    rests: Number(root.dataset.rests),
    scene: root.dataset.scene,
    moves: Number(root.dataset.moves),
    widgets: [...root.children].map((element) => ({
      id: element.dataset.id,
      role: element.dataset.role,
      label: element.textContent,
      enabled: element.getAttribute("aria-disabled") === "false",
      rect: (({ x, y, width, height }) => [x, y, width, height])(element.getBoundingClientRect()),
    })),
  };
}

export async function visit(page, address) {
  await page.goto(address);
  const game = {
    page,
    async rest(after = game.tree.rests) {
      game.tree = await (await page.waitForFunction(treeAfter, after, { polling: 10 })).jsonValue();
    },
    async tap(id) {
      const [x, y, width, height] = widget(game, id).rect;
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await game.rest();
    },
  };
  await game.rest(0);
  return game;
}
