import assert from "node:assert/strict";
import { X509Certificate } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { startCaddy } from "../server/caddy.mjs";
import { startServer } from "../server/server.mjs";
import { openDesktop, openGame } from "./desktop.mjs";
import { hostsAPhone } from "./online/at-home.mjs";
import { playToTheResults, Window } from "./online/screens.mjs";
import { playsTheSameGames } from "./same-games.mjs";
import {
  checkContents,
  checkout,
  crossLicences,
  filesIn,
  newFolder,
  packageEnding,
  pieces,
  playOn,
  run,
  start,
  widget,
} from "./support.mjs";

const zip = packageEnding(".zip");
const unpacked = newFolder("Jeux d’été Ωμέγα");
run(["unzip", "-q", zip, "-d", unpacked]);
const folder = join(unpacked, readdirSync(unpacked)[0]);
const program = join(folder, "pyramides.exe");

const wine = {
  WINEPREFIX: newFolder("wine"),
  WINEDEBUG: "-all",
  // Without .NET and the HTML engine, which Wine would offer to download.
  WINEDLLOVERRIDES: "mscoree,mshtml=",
  USER: "Zoé Ωμέγα",
  LC_ALL: "C.UTF-8",
};

/** Ends every program of this Wine, as a power cut would. */
function cutPower() {
  try {
    run(["wineserver", "--kill"], { env: { ...process.env, ...wine } });
    run(["wineserver", "--wait"], { env: { ...process.env, ...wine } });
  } catch {
    // None was running.
  }
}

async function openWindows(t, dotsPerInch) {
  t.after(cutPower);
  const desktop = { ...(await openDesktop(t)), ...wine };
  const setting = ["HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD"];
  const options = { env: { ...process.env, ...desktop }, stdio: "ignore" };
  run(["wine", "reg", "add", ...setting, "/d", String(dotsPerInch), "/f"], options);
  run(["wineserver", "--wait"], options);
  return desktop;
}

test("The zip is small and whole, with an icon, no console and no DLL to find", () => {
  checkContents([zip], folder, [...crossLicences, "MinGW-w64", "Boost", "sqlite3"]);
  const headers = run(["x86_64-w64-mingw32-objdump", "--private-headers", program]);
  assert.match(headers, /Subsystem.*Windows GUI/);
  assert.match(headers, /Entry: ID: 0x00000e,/, "a group of icons");
  assert.doesNotMatch(headers, /DLL Name: (lib|SDL)/i);
  assert.ok(existsSync(join(folder, "assets/fonts/text.ttf")));
});

test("From a folder and for a user with accents, it saves, resumes and plays to the results", async (t) => {
  const desktop = await openWindows(t, 96);
  const first = await openGame(t, desktop, ["wine", program, "--game", "ramses", "--seed", "1"]);
  await playOn(first, 15);
  cutPower();
  assert.ok(
    filesIn(join(wine.WINEPREFIX, "drive_c/users", wine.USER, "AppData")).some((file) =>
      file.endsWith(".json")
    )
  );

  const second = await openGame(t, desktop, ["wine", program]);
  await second.tap("continue");
  assert.equal(second.tree.moves, first.tree.moves);
  assert.deepEqual(pieces(second), pieces(first));
  await playOn(second);
  assert.match(widget(second, "winner").label, /win/);
});

test("On a dense screen it has two pixels a point, and is hit where it says", async (t) => {
  const game = await openGame(t, await openWindows(t, 192), ["wine", program]);
  assert.deepEqual([game.tree.size, game.density], [[640, 400], 2]);
  await game.tap("settings");
  assert.equal(game.tree.scene, "settings");
});

test("A file that an antivirus program holds for a moment is replaced all the same", async (t) => {
  const desktop = await openWindows(t, 96);
  const work = newFolder();
  const [scanner, file] = ["scanner.exe", "family.json"].map((name) => join(work, name));
  const source = join(checkout, "tests/packages/scanner.cpp");
  run(["x86_64-w64-mingw32-g++-posix", "-static", source, "-o", scanner]);
  writeFileSync(file, "{}");
  assert.equal(await start(t, ["wine", scanner, `Z:${file}`], desktop).readLine(), "held");
  run(["wine", program, "--export", `Z:${file}`], { env: { ...process.env, ...desktop } });
  assert.equal(JSON.parse(readFileSync(file, "utf8")).format, "pyramides-export");
});

test("It hosts a phone that reads its QR code, and its server stops with it", async (t) => {
  const desktop = await openWindows(t, 96);
  const kill = () =>
    run(["wine", "taskkill", "/f", "/im", "pyramides.exe"], {
      env: { ...process.env, ...desktop },
      stdio: "ignore",
    });
  await hostsAPhone(t, desktop, ["wine", program], kill);
});

test("It plays over wss, once Windows trusts the certificate", async (t) => {
  const { port, root } = await startCaddy(t, await startServer(t));
  const desktop = await openWindows(t, 96);
  const command = ["wine", program, "--variants", "15", "--join", `https://localhost:${port}/`];
  const wary = await Window.open(t, desktop, command);
  await wary.until(() => /certificate/.test(widget(wary, "status")?.label));
  cutPower();

  // As the registry keeps a certificate: property 32, encoding 1, its size, and its bytes.
  const certificate = new X509Certificate(readFileSync(root));
  const blob = Buffer.concat([
    Buffer.from(new Uint32Array([32, 1, certificate.raw.length]).buffer),
    certificate.raw,
  ]);
  const key = `HKLM\\Software\\Microsoft\\SystemCertificates\\Root\\Certificates\\${certificate.fingerprint.replaceAll(":", "")}`;
  run(
    ["wine", "reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob.toString("hex"), "/f"],
    { env: { ...process.env, ...desktop }, stdio: "ignore" }
  );
  const game = await Window.open(t, desktop, command);
  await game.tap("seat-1", "apprentice", "game", "pyramidsis", "done", "play");
  await playToTheResults([game]);
});

test("The deals and the bots' moves are those of the native build", async (t) => {
  const desktop = await openWindows(t, 96);
  await playsTheSameGames(t, ["wine", join(folder, "pyramides-cli.exe")], desktop);
});
