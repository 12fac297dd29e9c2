// Windows and browsers at one table. Each may come to rest unasked, when another has moved.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { newFolder, run, widget } from "../support.mjs";
import { launch } from "../web/engines.mjs";
import { Tablet } from "../web/tablet.mjs";

const patienceMs = 120_000;

class Screen {
  /** Until that scene shows, or that function of this screen gives something true. */
  async until(wanted) {
    const isReached = () =>
      typeof wanted === "string" ? this.tree?.scene === wanted : wanted(this);
    for (const deadline = Date.now() + patienceMs; await this.look(), !isReached(); await sleep(30))
      assert.ok(Date.now() < deadline, `never ${wanted}: ${JSON.stringify(this.tree)}`);
    return this;
  }

  /** Each once it is enabled. */
  async tap(...ids) {
    for (const id of ids) {
      await this.until(() => widget(this, id)?.enabled);
      await this.touch(id);
    }
  }

  /** A tap that another's move has made void may change nothing, so the wait is short. */
  async touch(id) {
    const rests = this.tree.rests;
    const [x, y, width, height] = widget(this, id).rect;
    await this.press(x + width / 2, y + height / 2);
    const deadline = Date.now() + 15_000;
    await this.until(() => this.tree.rests > rests || Date.now() > deadline);
  }

  /** From the question of who is playing. */
  async knock(person) {
    await this.until("who");
    await this.tap(`person-${person}`, "done", "age-grown-up");
  }
}

export class Window extends Screen {
  static async open(test, desktop, command) {
    const window = new Window();
    window.options = { env: { ...process.env, ...desktop }, timeout: 60_000 };
    const [program, ...words] = [
      ...command,
      "--inspect",
      "--window",
      "800x500",
      "--speed",
      "instant",
    ];
    window.child = spawn(program, words, {
      env: window.options.env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    window.ended = once(window.child, "exit");
    test.after(() => window.stop());
    let rests = 0;
    createInterface({ input: window.child.stdout }).on("line", (line) => {
      window.tree = { ...JSON.parse(line), rests: ++rests };
    });
    await window.until(() => window.tree);
    window.id = run(
      ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Pyramides$"],
      window.options
    ).trim();
    return window;
  }

  look() {}

  press(...point) {
    const place = point.map((points) => String(Math.round(points)));
    run(
      ["xdotool", "mousemove", "--window", this.id, ...place, "mousedown", "1", "mouseup", "1"],
      this.options
    );
  }

  stop(signal = "SIGTERM") {
    this.child.kill(signal);
    return this.ended;
  }

  /** As a phone's camera would, which looks until it has one: Wine paints a moment late. */
  async readQrCode() {
    const picture = join(newFolder(), "screen.png");
    let text;
    await this.until(() => {
      run(["import", "-window", this.id, picture], this.options);
      return (text = `${spawnSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture]).stdout}`);
    });
    return text.trim();
  }
}

export class Browser extends Screen {
  static async open(test, name, options = {}) {
    const { driver, quit } = await launch({ name, ...options });
    test.after(quit);
    const browser = new Browser();
    browser.tablet = new Tablet(driver, name);
    await browser.tablet.resize(640, 480);
    return browser;
  }

  async visit(link) {
    await this.tablet.driver.get(`${link}?speed=instant`);
    await this.tablet.until(() => document.querySelector("[data-rests]") !== null);
    await this.look();
    return this;
  }

  async look() {
    await this.tablet.rest(0);
    this.tree = this.tablet.tree;
  }

  press(...point) {
    return this.tablet.touch(point);
  }
}

/** Whoever can move taps at random, until all have their results. They must agree on them. */
export async function playToTheResults(screens) {
  let dice = 1;
  const below = (bound) => (dice = (dice * 48271) % 2147483647) % bound;
  for (
    let deadline = Date.now() + patienceMs;
    screens.some(({ tree }) => tree.scene !== "results");
    await sleep(10)
  ) {
    assert.ok(Date.now() < deadline, JSON.stringify(screens.map(({ tree }) => tree)));
    for (const screen of screens) {
      await screen.look();
      const moves = screen.tree.widgets
        .filter(({ role, enabled }) => role === "move" && enabled)
        .map(({ id }) => id);
      if (moves.length === 0) continue;
      const places = moves.filter(
        (id) => id.startsWith("place") || (id === "lift" && below(4) === 0)
      );
      const choices = places.length > 0 ? places : moves;
      await screen.touch(choices[below(choices.length)]);
      deadline = Date.now() + patienceMs;
    }
  }
  const outcomes = screens.map((screen) => [
    screen.tree.moves,
    widget(screen, "winner").label,
    widget(screen, "result-0").label,
  ]);
  assert.ok(outcomes[0][0] > 2);
  for (const outcome of outcomes) assert.deepEqual(outcome, outcomes[0]);
}
