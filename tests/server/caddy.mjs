// The shipped Caddyfile, with a name on loopback and a certificate of Caddy's own making.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

import { checkout, freePort, newFolder, start } from "../packages/support.mjs";
import { until } from "./server.mjs";

/** It asks no public authority, installs no root certificate, and listens on one port. */
const onLoopback = `{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	ocsp_stapling off
	servers {
		protocols h1 h2
	}
}
`;

function replaced(text, shipped, tried) {
  assert.ok(text.includes(shipped), shipped);
  return text.replace(shipped, tried);
}

/** Gives its port, the file of its root certificate, and a function that fetches a path. */
export async function startCaddy(t, server) {
  const [home, port] = [newFolder("caddy"), await freePort()];
  let text = readFileSync(join(checkout, "packaging/hosting/Caddyfile"), "utf8");
  text = replaced(
    text,
    "pyramides.example.org {",
    `127.0.0.1:${port}, localhost:${port} {\nbind 127.0.0.1\ntls internal`
  );
  text = replaced(text, "127.0.0.1:8047", `127.0.0.1:${server.port}`);
  writeFileSync(join(home, "Caddyfile"), onLoopback + text);
  const folders = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  start(t, ["caddy", "run", "--config", join(home, "Caddyfile")], folders);

  const root = join(home, "caddy/pki/authorities/local/root.crt");
  const fetched = (path, headers) =>
    new Promise((resolve, reject) => {
      const options = { ca: readFileSync(root), headers };
      get(`https://127.0.0.1:${port}${path}`, options, resolve).on("error", reject);
    }).then(buffer);
  await until(() => existsSync(root) && fetched("/").catch(() => false), "Caddy answers");
  return { port, root, fetched };
}
