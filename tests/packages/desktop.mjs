// The real window on an X server of its own, read through --inspect and driven by a real pointer.

import assert from "node:assert/strict";

import { newFolder, playOn, run, start, widget } from "./support.mjs";

/** Gives the environment of a new display with an empty home. */
export async function openDesktop(test) {
  const server = start(test, [
    "Xvfb",
    "-displayfd",
    "1",
    "-screen",
    "0",
    "1400x1000x24",
    "-noreset",
  ]);
  return {
    DISPLAY: `:${await server.readLine()}`,
    SDL_AUDIODRIVER: "dummy",
    XDG_DATA_HOME: newFolder(),
    XDG_CACHE_HOME: newFolder(),
    LC_ALL: "C.UTF-8",
  };
}

export async function openGame(test, desktop, command) {
  const flags = ["--inspect", "--window", "640x400", "--speed", "instant"];
  const program = start(test, [...command, ...flags], desktop);
  const xdotool = (...words) =>
    run(["xdotool", ...words.map(String)], {
      env: { ...process.env, ...desktop },
      timeout: 60_000,
    });
  const tree = JSON.parse(await program.readLine());
  const window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Pyramides$").trim();
  const pixels = Number(/WIDTH=(\d+)/.exec(xdotool("getwindowgeometry", "--shell", window))[1]);
  const game = {
    tree,
    density: pixels / tree.size[0],
    stop: program.stop,
    async tap(id) {
      const [x, y, width, height] = widget(game, id).rect.map((points) => points * game.density);
      const centre = [x + width / 2, y + height / 2].map(Math.round);
      xdotool("mousemove", "--window", window, ...centre, "mousedown", 1, "mouseup", 1);
      game.tree = JSON.parse(await program.readLine());
    },
  };
  return game;
}

export async function playsToTheResults(test, program) {
  const flags = ["--game", "pyramidsis", "--seats", "human,scribe", "--seed", "3"];
  const game = await openGame(test, await openDesktop(test), [program, ...flags]);
  await playOn(game);
  assert.match(widget(game, "winner").label, /win/);
  assert.deepEqual(await game.stop(), [0, null]);
}
