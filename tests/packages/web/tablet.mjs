// A browser as a tablet, read through the page's mirror of the widget tree.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { Command, Name } from "selenium-webdriver/lib/command.js";

import { widget } from "../support.mjs";
import { engine } from "./engines.mjs";

const patienceMs = 60_000;

/** Runs in the page. Gives the tree once it has come to rest more than `rests` times. */
async function treeAfter(rests) {
  let root;
  while (!(Number((root = document.getElementById("widgets"))?.dataset.rests) > rests))
    await new Promise((on) => setTimeout(on, 5));
  return {
    rests: Number(root.dataset.rests),
    scene: root.dataset.scene,
    moves: Number(root.dataset.moves ?? 0),
    widgets: [...root.children].map((element) => ({
      id: element.dataset.id,
      role: element.dataset.role,
      label: element.textContent,
      enabled: element.getAttribute("aria-disabled") === "false",
      rect: (({ x, y, width, height }) => [x, y, width, height])(element.getBoundingClientRect()),
    })),
  };
}

export class Tablet {
  constructor(driver, engineName = engine) {
    this.engine = engineName;
    this.driver = driver;
    this.tree = undefined;
  }

  /** Runs a function in the page, and gives what it returns or promises. */
  run(code, ...words) {
    return this.driver.executeScript(`return (${code})(...arguments)`, ...words);
  }

  /** Runs a function in the page until it gives something true, through any reload. */
  async until(code, ...words) {
    let last;
    for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(40)) {
      last = await this.run(code, ...words).catch((error) => error);
      if (last && !(last instanceof Error)) return last;
    }
    assert.fail(`never true: ${code}\n${last}`);
  }

  /** Gives the page that size, in CSS pixels. A browser allows no narrower window than about 500. */
  async resize(width, height) {
    const [sides, bars] = await this.run(() => [
      outerWidth - innerWidth,
      outerHeight - innerHeight,
    ]);
    const frame = { width: width + sides, height: height + bars };
    await this.driver.manage().window().setRect(frame);
    await this.until((...size) => size.join() === [innerWidth, innerHeight].join(), width, height);
  }

  async visit(address) {
    await this.driver.get(address);
    await this.rest(0);
    return this;
  }

  async rest(after = this.tree.rests) {
    this.tree = await this.run(treeAfter, after);
  }

  /** Lays a finger on the first point, and lifts it at the last. WebKitGTK's driver has only a mouse. */
  async touch(...points) {
    const [first, ...others] = points
      .map((point) => point.map(Math.round))
      .map(([x, y]) => ({ type: "pointerMove", x, y, duration: 0 }));
    const press = (type) => ({ type, button: 0 });
    const finger = {
      type: "pointer",
      id: "finger",
      parameters: { pointerType: this.engine === "webkit" ? "mouse" : "touch" },
      actions: [first, press("pointerDown"), ...others, press("pointerUp")],
    };
    await this.driver.execute(new Command(Name.ACTIONS).setParameter("actions", [finger]));
  }

  centreOf(id) {
    assert.ok(widget(this, id), `no ${id} in ${JSON.stringify(this.tree)}`);
    const [x, y, width, height] = widget(this, id).rect;
    return [x + width / 2, y + height / 2];
  }

  async tap(id) {
    await this.rest(0);
    await this.touch(this.centreOf(id));
    await this.rest();
  }

  /** Taps one of the page's own elements. */
  async tapOn(selector) {
    const centre = await this.until((wanted) => {
      const element = document.querySelector(wanted);
      const { x, y, width, height } = element.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      return document.elementFromPoint(...point) === element && point;
    }, selector);
    await this.touch(centre);
  }

  /** The text of one of the page's own elements, or null if it does not show. */
  textOf(selector) {
    return this.run((wanted) => {
      const element = document.querySelector(wanted);
      const shows = element?.offsetHeight && getComputedStyle(element).visibility === "visible";
      return shows ? element.innerText : null;
    }, selector);
  }

  /** Once the loading picture has faded. As PNG. */
  async screenshot() {
    await this.until(() => getComputedStyle(document.getElementById("loading")).opacity === "0");
    return Buffer.from(await this.driver.takeScreenshot(), "base64");
  }
}
