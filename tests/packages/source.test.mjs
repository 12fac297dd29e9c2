import { rmSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";

import { playsToTheResults } from "./desktop.mjs";
import { build, exampleBotWins } from "./example-bot.mjs";
import { checkout, newFolder, run } from "./support.mjs";

const url = pathToFileURL(checkout).href;

test("Another project fetches the rules and the bots", () => {
  exampleBotWins(`-DPYRAMIDES_URL=${url}`);
});

test("Built from a git URL and installed, it plays with its source and build gone", async (t) => {
  const [clone, prefix] = [newFolder("clone"), newFolder("prefix")];
  run(["git", "clone", url, clone]);
  const built = build(clone, "-DPYRAMIDES_TESTS=OFF");
  run(["cmake", "--install", built, "--prefix", prefix]);
  for (const folder of [clone, built]) rmSync(folder, { recursive: true });
  await playsToTheResults(t, join(prefix, "bin/pyramides"));
});
