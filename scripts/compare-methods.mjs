#!/usr/bin/env node
// Prints the tables of docs/scripts.md. HILLHOP names the program to measure.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const program = process.env.HILLHOP ?? fromRoot("build/release/bin/hillhop");
const FRAMES = 200;
// With these glide has no rules of play, and so aims at the same motion as the rest.
const PLAIN = ["glide.drag=0", "glide.grace=0", "speed.min=0", "speed.max=1000"];

function rowsOf(method, speed, ...more) {
  const settings = [`ball.vx=${speed}`, ...(method === "glide" ? PLAIN : [])];
  const options = [
    ...["run", "script-slide", "--frames", `${FRAMES}`, "--format", "json", ...more],
    ...(method === "exact"
      ? ["--set", "model=exact"]
      : ["--script", fromRoot(`resources/scripts/${method}.js`)]),
    ...settings.flatMap((setting) => ["--set", setting]),
  ];
  const lines = execFileSync(program, options, { encoding: "utf8" }).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

function measure(method, speed, truth) {
  const rows = rowsOf(method, speed);
  const apart = rows.map(({ x, y }, frame) => Math.hypot(x - truth[frame].x, y - truth[frame].y));
  const faults = new Map();
  for (const { kind } of rowsOf(method, speed, "--faults"))
    faults.set(kind, (faults.get(kind) ?? 0) + 1);
  return [
    `\`${method}\``,
    apart[FRAMES / 2].toFixed(1),
    apart[FRAMES].toFixed(1),
    (rows[0].energy - rows[FRAMES].energy).toFixed(1),
    Math.max(0, ...rows.map((row) => -row.clearance)).toFixed(2),
    rows.filter((row) => row.contacts === 0).length,
    [...faults].map(([kind, count]) => `${count} \`${kind}\``).join(", ") || "none",
  ];
}

const HEAD = [
  "method",
  `off at ${FRAMES / 2}`,
  `off at ${FRAMES}`,
  "energy lost",
  "deepest",
  "in the air",
  "faults",
];
for (const speed of [7, 20]) {
  const truth = rowsOf("exact", speed);
  const methods = ["exact", "glide", "slide", "sonic", "verlet", "speculative"];
  const table = [
    HEAD,
    HEAD.map(() => "---"),
    ...methods.map((method) => measure(method, speed, truth)),
  ];
  console.log(
    `From ${speed} px/frame:\n\n${table.map((row) => `| ${row.join(" | ")} |\n`).join("")}`,
  );
}
