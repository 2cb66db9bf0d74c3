// What the tests of exports share. HILLHOP names the program to test.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const program = process.env.HILLHOP ?? "build/release/bin/hillhop";
export const folder = mkdtempSync(join(tmpdir(), "hillhop-export-"));
let files = 0;

after(() => rmSync(folder, { recursive: true }));

export const set = (values) =>
  Object.entries(values).flatMap(([key, value]) => ["--set", `${key}=${JSON.stringify(value)}`]);

export function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export function run(scene, frames = 200) {
  const options = ["run", ...scene, "--frames", `${frames}`, "--format", "json"];
  const rows = execFileSync(program, options, { encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 })
    .trim()
    .split("\n");
  assert.equal(rows.length, frames + 1);
  return rows.map((row) => JSON.parse(row));
}

export function exported(scene) {
  const file = join(folder, `${files++}.js`);
  const { status, stderr } = spawnSync(program, ["export", ...scene, "-o", file], {
    encoding: "utf8",
  });
  assert.equal(status, 0, stderr);
  return { file, notes: stderr, text: readFileSync(file, "utf8"), game: createRequire(file)(file) };
}

/** Numbers from 0 to 1. */
export function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** The kinds of events that `run` lists, in order. */
export function eventsOf(scene, frames) {
  const options = ["run", ...scene, "--frames", `${frames}`, "--events", "--format", "json"];
  const lines = execFileSync(program, options, { encoding: "utf8", stdio: "pipe" }).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line).kind);
}

export async function launch(context) {
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    chromiumSandbox: process.getuid() !== 0,
  });
  context.after(() => browser.close());
  return browser;
}
