// @ts-check
// Prints one row of the table in docs/hosting.md: node main.mjs ours|rival TABLES [PHARAOH_TABLES]
// scripts/bench pins it to one core, and it pins the server to another.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { checkout, run } from "../../tests/packages/support.mjs";
import { drive, openTables } from "./driver.mjs";
import { ours } from "./ours.mjs";
import { seatPharaohs } from "./pharaohs.mjs";
import { rival } from "./rival.mjs";

const [warmUpSeconds, seconds] = [5, 30];
const contender = process.argv[2] === "rival" ? rival : ours;
const [count, pharaohTables = 0] = process.argv.slice(3).map(Number);
const millisecondsATick = 1000 / Number(run(["getconf", "CLK_TCK"]));

// The temporary folder may be in memory, where a flush costs nothing.
const folder = mkdtempSync(join(checkout, "build/bench-tables-"));
const server = spawn("taskset", ["--cpu-list", "0", ...contender.command(folder)], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(folder, { recursive: true });
});

/** @type {(path: string) => string} */
const proc = (path) => readFileSync(`/proc/${path}`, "utf8");
const kilobytes = () => Number(/VmRSS:\s+(\d+)/.exec(proc(`${server.pid}/status`))?.[1]);

/** In milliseconds of CPU, the kernel's included: of the server, and of all but it and the driver. */
function spent() {
  /** @type {(text: string, places: number[]) => number} */
  const sum = (text, places) =>
    places.reduce((total, at) => total + Number(text.split(/\s+/)[at]) * millisecondsATick, 0);
  const [byServer, byDriver] = [server.pid, "self"].map((id) => sum(proc(`${id}/stat`), [13, 14]));
  return { byServer, byOthers: sum(proc("stat"), [1, 2, 3, 6, 7, 8]) - byServer - byDriver };
}

const [firstLine] = await once(createInterface({ input: server.stdout }), "line");
const port = Number(/:(\d+)\/$/.exec(firstLine)?.[1]);
const kilobytesAtRest = kilobytes();
const tables = await openTables(contender, port, count);
await seatPharaohs(port, pharaohTables);
await drive(tables, warmUpSeconds);

const before = spent();
const delays = (await drive(tables, seconds)).sort((a, b) => a - b);
const after = spent();

/** @type {(share: number) => string} */
const centile = (share) => `${delays[Math.floor(share * delays.length)].toFixed(1)} ms`;
const cpu = `${((after.byServer - before.byServer) / delays.length).toFixed(3)} ms`;
const memory = `${((kilobytes() - kilobytesAtRest) / count).toFixed(1)} KB`;
const cells = [
  contender.name + (pharaohTables > 0 ? `, beside ${pharaohTables} tables of pharaohs` : ""),
  count,
  Math.round(delays.length / seconds),
  // The pharaohs take all the time that is left.
  ...(pharaohTables > 0 ? ["", ""] : [cpu, memory]),
  centile(0.5),
  centile(0.99),
  Math.max(0, (after.byOthers - before.byOthers) / (1000 * seconds)).toFixed(2),
];
console.log(`| ${cells.join(" | ")} |`);
process.exit();
