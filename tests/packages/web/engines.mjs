// Starts a real browser under WebDriver. PYRAMIDES_ENGINE is chromium (the default), webkit or firefox.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";

import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";

import { freePort, newFolder, run } from "../support.mjs";

export const engine = process.env.PYRAMIDES_ENGINE ?? "chromium";

/** Nothing listens there, and it is no secure address: the browser maps it to this computer. */
export const plainHost = "pyramides.test";

const pathOf = (...names) =>
  run(["sh", "-c", names.map((n) => `command -v ${n}`).join("||")]).trim();

const engines = {
  chromium: {
    driver: (port) => ["chromedriver", `--port=${port}`],
    capabilities: (profile, hasWebGl, density) => ({
      "goog:chromeOptions": {
        binary: pathOf("chromium"),
        args: [
          "--headless",
          `--user-data-dir=${profile}`,
          // Without a graphics card, Chromium is far quicker if it does not emulate one.
          hasWebGl ? "--enable-unsafe-swiftshader" : "--disable-gpu",
          `--force-device-scale-factor=${density}`,
          "--autoplay-policy=document-user-activation-required",
          "--disable-component-update",
          "--disable-dev-shm-usage",
          `--host-resolver-rules=MAP ${plainHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
          ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
        ],
      },
    }),
  },
  webkit: {
    driver: (port) => [
      ...["xvfb-run", "--auto-servernum", "--server-args=-screen 0 2400x1900x24"],
      ...["dbus-run-session", "WebKitWebDriver", `--port=${port}`],
    ],
    // The driver's own choice is MiniBrowser --automation.
    capabilities: () => ({}),
  },
  firefox: {
    driver: (port) => [
      "xvfb-run",
      "--auto-servernum",
      "--server-args=-screen 0 1400x1200x24",
      "geckodriver",
      `--port=${port}`,
      "--websocket-port=0",
    ],
    capabilities: (profile) => ({
      "moz:firefoxOptions": {
        binary: pathOf("firefox-esr", "firefox"),
        args: ["--profile", profile],
        prefs: {
          "network.dns.localDomains": plainHost,
          "webgl.force-enabled": true,
          // Else it asks, over the page.
          "permissions.default.persistent-storage": 1,
        },
      },
    }),
  },
};
assert.ok(engine in engines, `PYRAMIDES_ENGINE is one of ${Object.keys(engines).join(", ")}`);

/** Gives the driver of a new browser, the function that ends both, and their process group. */
export async function launch({
  profile = newFolder("profile"),
  hasWebGl = false,
  density = 1,
  name = engine,
  trustsAnyCertificate = false,
} = {}) {
  const port = await freePort();
  const [program, ...words] = engines[name].driver(port);
  const home = newFolder("home");
  const service = spawn(program, words, {
    // A group of its own, to end the display and the browser with it.
    detached: true,
    stdio: "ignore",
    env: {
      ...process.env,
      HOME: home,
      XDG_CACHE_HOME: home,
      LANGUAGE: "en",
      LC_ALL: "C.UTF-8",
      GDK_SCALE: String(density),
    },
  });
  const ended = once(service, "exit");
  const kill = () => service.exitCode === null && !service.signalCode && process.kill(-service.pid);
  process.on("exit", kill);

  const address = `http://127.0.0.1:${port}`;
  await Promise.race([
    waitForServer(address, 60_000, ended),
    ended.then(() => assert.fail(`${[program, ...words].join(" ")} has stopped`)),
  ]);
  const executor = new Executor(new HttpClient(address));
  executor.defineCommand("devTools", "POST", "/session/:sessionId/goog/cdp/execute");
  const driver = WebDriver.createSession(executor, {
    ...engines[name].capabilities(profile, hasWebGl, density),
    ...(trustsAnyCertificate && { acceptInsecureCerts: true }),
  });
  await driver.manage().setTimeouts({ script: 60_000, pageLoad: 60_000 });
  async function quit() {
    await driver.quit().catch(() => {});
    kill();
    process.off("exit", kill);
    await ended;
  }
  return { driver, quit, group: service.pid };
}

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
