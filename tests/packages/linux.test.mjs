import assert from "node:assert/strict";
import { readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { openDesktop, playsToTheResults } from "./desktop.mjs";
import { build, exampleBotWins } from "./example-bot.mjs";
import { hostsAPhone } from "./online/at-home.mjs";
import { checkContents, checkout, filesIn, newFolder, packageEnding, run } from "./support.mjs";

const deb = packageEnding(".deb");
const root = newFolder("root");
run(["dpkg-deb", "--extract", deb, root]);

test("The Debian package is small and whole, and plays to the results", async (t) => {
  checkContents([deb], root, ["Boost", "qr-code-generator"]);
  await playsToTheResults(t, join(root, "usr/bin/pyramides"));
});

test("The Debian package hosts a phone that reads its QR code, and its server stops with it", async (t) => {
  await hostsAPhone(t, await openDesktop(t), [join(root, "usr/bin/pyramides")]);
  assert.doesNotMatch(run(["ldd", join(root, "usr/bin/pyramides")]), /libssl|libsqlite/);
});

test("The Debian package has no lintian error, and depends on the libraries that it links", () => {
  run(["lintian", "--fail-on", "error", deb]);
  const depends = run(["dpkg-deb", "--field", deb, "Depends"]);
  for (const name of ["2", "2-image", "2-ttf", "2-mixer"])
    assert.match(depends, new RegExp(`libsdl${name}-2.0-0`));
  // These have another name on each system, so they must be compiled in.
  assert.doesNotMatch(depends, /libfmt|libutf8proc/);
});

test("The desktop entry, the AppStream data and the manual pages are valid", () => {
  const share = join(root, "usr/share");
  const [entry] = filesIn(join(share, "applications"));
  assert.equal(run(["desktop-file-validate", entry]), "");
  run(["appstreamcli", "validate-tree", "--no-net", root]);
  const [, icon] = /^Icon=(.*)$/m.exec(readFileSync(entry, "utf8"));
  assert.ok(
    filesIn(join(share, "icons")).includes(`${share}/icons/hicolor/48x48/apps/${icon}.png`)
  );

  for (const program of ["pyramides", "pyramides-cli", "pyramides-server"]) {
    const page = join(share, `man/man6/${program}.6.gz`);
    run(["mandoc", "-T", "lint", "-W", "warning", page]);
    const manual = run(["zcat", page]).replaceAll("\\-", "-");
    const help = run([
      join(root, "usr/bin", program),
      ...(program.endsWith("cli") ? ["arena"] : []),
      "--help",
    ]);
    for (const flag of help.match(/--[a-z-]+/g)) assert.ok(manual.includes(flag), flag);
  }
});

test("The archive plays wherever it is unpacked", async (t) => {
  const [archive, folder] = [packageEnding(".tar.gz"), newFolder("Jeux d’été")];
  run(["tar", "-xf", archive, "-C", folder]);
  checkContents([archive], folder, []);
  await playsToTheResults(t, join(folder, readdirSync(folder)[0], "bin/pyramides"));
});

test("An installed tree that is moved plays through a link, and serves find_package", async (t) => {
  const folder = newFolder();
  run(["cmake", "--install", join(checkout, "build/release"), "--prefix", join(folder, "first")]);
  renameSync(join(folder, "first"), join(folder, "moved"));
  symlinkSync("moved/bin/pyramides", join(folder, "link"));
  await playsToTheResults(t, join(folder, "link"));
  const installed = `-DCMAKE_PREFIX_PATH=${join(folder, "moved")}`;
  exampleBotWins(installed);
  run([join(build(join(checkout, "tests/released/library"), installed), "released-library")]);
});
