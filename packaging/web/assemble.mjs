// Makes the site from what `cmake --install` leaves: node assemble.mjs PARTS SITE
// All that a release needs lies in one folder, named by its content, so no two releases can mix.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const here = dirname(fileURLToPath(import.meta.url));
const [parts, site] = process.argv.slice(2);
if (!parts || !site) throw new Error("usage: node assemble.mjs PARTS SITE");

/**
 * @param {string} folder In `parts`.
 * @returns {string[]}
 */
const filesIn = (folder) =>
  readdirSync(join(parts, folder), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`
    )
    .sort();

/**
 * As common/pack.js reads it.
 * @param {string[]} folders
 */
const pack = (...folders) => {
  const paths = folders.flatMap((folder) => filesIn(`/assets/${folder}`));
  const contents = paths.map((path) => readFileSync(join(parts, path)));
  const list = paths.map((path, index) => [path, contents[index].length]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(list)}\n`), ...contents]);
};

/**
 * @param {string} folder
 * @param {string[]} names
 */
const copies = (folder, ...names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));

/** @param {Buffer[]} contents */
const nameFor = (...contents) =>
  createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 12);

/**
 * One script, since a slow tablet pays for each request.
 * @param {string} entry
 * @param {string[]} options
 */
const bundle = (entry, ...options) =>
  execFileSync(
    "esbuild",
    [
      join(sources, entry),
      "--bundle",
      "--minify",
      "--target=es2021",
      "--log-level=error",
      ...options,
    ],
    { maxBuffer: 1e8 }
  );

// Emscripten's scripts join those that import them.
const sources = join(parts, "sources");
for (const folder of ["common", "page", "worker"])
  cpSync(join(here, folder), join(sources, folder), { recursive: true });
cpSync(join(parts, "pyramides.js"), join(sources, "page/pyramides.js"));
cpSync(join(parts, "artist-core.js"), join(sources, "worker/artist-core.js"));

const art = { ...copies(parts, "artist-core.wasm"), "art.pack": pack("art") };
const edition = nameFor(...Object.values(art), readFileSync(join(here, "worker/runs.js")));

/** @type {Record<string, Buffer>} */
const release = {
  ...art,
  ...copies(parts, "pyramides.wasm"),
  ...copies(join(here, "page"), "watchman.js", "join.js"),
  "main.js": bundle("page/main.js", "--format=esm"),
  "artist.js": bundle("worker/artist.js", `--define:ART_EDITION="${edition}"`),
  "style.css": Buffer.concat(Object.values(copies(join(here, "page"), "style.css", "welcome.css"))),
  ...copies(join(here, "../icons"), "icon-192.png", "icon-512.png", "icon-square.png"),
  ...copies(join(parts, "assets/art/brand"), "logo.svg"),
  ...copies(join(parts, "assets/art/scenery"), "title-wide.svg", "title-tall.svg"),
  ...copies(join(parts, "assets/art/effects"), "hand.svg"),
  "first.pack": pack("fonts", "locales", "expedition"),
  "sounds.pack": pack("sounds"),
  "music.pack": pack("music"),
};
const templates = copies(
  here,
  "index.html",
  "join.html",
  "manifest.json",
  "worker/service-worker.js"
);

const releaseName = `release-${nameFor(...Object.values(release), ...Object.values(templates))}`;
const firstBytes = ["pyramides.wasm", "first.pack", ...Object.keys(art)]
  .map((name) => release[name].length)
  .reduce((sum, bytes) => sum + bytes);

/** @param {string} name */
const filled = (name) =>
  String(templates[name])
    .replaceAll("@RELEASE@", releaseName)
    .replace("@FIRST_BYTES@", String(firstBytes));

/** @type {Record<string, string>} */
const hashes = {};
rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, releaseName), { recursive: true });
for (const [path, content] of Object.entries({
  "index.html": filled("index.html"),
  "manifest.json": filled("manifest.json"),
  ...Object.fromEntries(
    Object.entries(release).map(([name, bytes]) => [`${releaseName}/${name}`, bytes])
  ),
})) {
  writeFileSync(join(site, path), content);
  // Some hosts redirect index.html to its folder, and a redirect cannot be served offline.
  hashes[path === "index.html" ? "./" : path] =
    `sha256-${createHash("sha256").update(content).digest("base64")}`;
}
writeFileSync(
  join(site, "service-worker.js"),
  filled("worker/service-worker.js").replace("@HASHES@", JSON.stringify(hashes))
);
writeFileSync(join(site, "join.html"), filled("join.html"));
cpSync(join(parts, "licences"), join(site, "licences"), { recursive: true });
