#!/usr/bin/env node
// Serves the site on the home network, and prints its address.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { networkInterfaces } from "node:os";
import { extname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

const usage = "usage: serve.mjs [--port 8047] [--host ADDRESS] [--cert FILE --key FILE] [FOLDER]";

/** @type {Record<string, string>} */
const types = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/**
 * @param {string} site
 * @returns {import("node:http").RequestListener}
 */
const filesOf = (site) => (request, reply) => {
  try {
    // The site's names need no decoding, and a path that starts at the root cannot climb above it.
    const path = posix
      .normalize(new URL(request.url ?? "/", "http://site").pathname)
      .replace(/\/$/, "/index.html");
    const content = readFileSync(join(site, path));
    const compresses = /\bgzip\b/.test(String(request.headers["accept-encoding"]));
    const body = compresses ? gzipSync(content) : content;
    reply.writeHead(200, {
      "Content-Type": types[extname(path)] ?? "application/octet-stream",
      "Content-Length": body.length,
      "Cache-Control": path.startsWith("/release-") ? "max-age=31536000, immutable" : "no-cache",
      Vary: "Accept-Encoding",
      ...(compresses && { "Content-Encoding": "gzip" }),
    });
    reply.end(body);
  } catch {
    reply.writeHead(404).end();
  }
};

function homeAddresses() {
  const addresses = Object.values(networkInterfaces())
    .flatMap((cards) => cards ?? [])
    .filter((card) => card.family === "IPv4" && !card.internal);
  return [...addresses.map((card) => card.address), "localhost"];
}

/** @param {Error} error */
function fail(error) {
  console.error(`serve: ${error.message}\n${usage}`);
  process.exit(2);
}

try {
  const text = /** @type {const} */ ({ type: "string" });
  const { values, positionals } = parseArgs({
    options: { port: text, host: text, cert: text, key: text },
    allowPositionals: true,
  });
  const site =
    positionals[0] ?? fileURLToPath(new URL("../../build/packages/web", import.meta.url));
  if (!existsSync(join(site, "index.html")))
    throw new Error(`there is no site in ${site}: run packaging/make web`);
  if (!values.cert !== !values.key) throw new Error("--cert and --key go together");

  const server =
    values.cert && values.key
      ? createSecureServer(
          { cert: readFileSync(values.cert), key: readFileSync(values.key) },
          filesOf(site)
        )
      : createServer(filesOf(site));
  server.on("error", fail).listen(Number(values.port ?? 8047), values.host, () => {
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    for (const host of values.host ? [values.host] : homeAddresses()) {
      console.log(`Open ${values.cert ? "https" : "http"}://${host}:${port}/`);
    }
  });
} catch (error) {
  fail(/** @type {Error} */ (error));
}
