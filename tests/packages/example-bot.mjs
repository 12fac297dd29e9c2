import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

import { checkout, newFolder, run } from "./support.mjs";

export function build(source, ...settings) {
  const folder = newFolder("build");
  run(["cmake", "-S", source, "-B", folder, ...settings]);
  run(["cmake", "--build", folder, "--parallel", String(cpus().length)]);
  return folder;
}

/** Builds a copy of examples/bot, with a setting that tells it where Pyramides is. */
export function exampleBotWins(setting) {
  const source = newFolder("bot");
  cpSync(join(checkout, "examples/bot"), source, { recursive: true });
  const folder = build(source, setting);
  assert.doesNotMatch(readFileSync(join(folder, "CMakeCache.txt"), "utf8"), /^[^/#]*(sdl|json)_/im);
  const [, won] = /^Won (\d+) of 100 /.exec(run([join(folder, "example-bot")]));
  assert.ok(Number(won) > 50, won);
}
