// Runs exported jump games under Node and in Chromium, beside Hillhop's own runs of them.

import assert from "node:assert/strict";
import { copyFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { eventsOf, exported, folder, launch, run, saved, seeded, set } from "./support.mjs";

const source = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

for (const name of ["default", "measured"]) {
  test(`judge gives the reference outcomes on the ${name} region`, () => {
    const lines = readFileSync(source(`tests/data/jump/${name}.csv`), "utf8").trim().split("\n");
    assert.ok(lines.length > 100);
    const gameFor = (way) => exported([source(`tests/data/jump/${name}.json`), ...set({ "jump.direction": way })]).game;
    const games = { right: gameFor("right"), left: gameFor("left") };
    for (const line of lines.slice(1)) {
      const [way, distance, offset, outcome] = line.trim().split(",");
      const x = (way === "right" ? 1 : -1) * (distance - offset) * Math.cos(Math.PI / 6);
      const y = -(Number(distance) + Number(offset)) / 2;
      assert.equal(games[way].judge(games[way].start(), x, y), outcome, line);
    }
  });
}

function courseOf(next) {
  const sometimes = (value) => (next() < 0.5 ? value : undefined);
  const box = () => ({
    gap: sometimes(260 + 200 * next()),
    direction: sometimes(next() < 0.5 ? "left" : "right"),
    length: sometimes(15 + 200 * next()),
    width: sometimes(15 + 200 * next()),
  });
  return {
    "course.seed": Math.floor(4e9 * next()),
    "course.shrink": sometimes(0.1 * next()) ?? 0,
    "course.gap_min": 20 + 130 * next(),
    "course.boxes": Array.from({ length: Math.floor(8 * next()) }, box),
    "jump.direction": next() < 0.5 ? "left" : "right",
    "jump.distance": sometimes(300 * next()) ?? 0,
    "jump.offset": 40 * next() - 20,
    "jump.flight_frames": 1 + Math.floor(30 * next()),
  };
}

/** Presses of a player who mostly aims well, and sometimes presses at any time. */
function holdsOf({ start, step, boxes, values }, next) {
  const s = start();
  const holds = [];
  for (let release = 0; s.frame < 1850; step(s, s.frame < release)) {
    if (s.frame <= release || next() > (s.state === "ready" ? 0.3 : 0.02)) continue;
    const { x, y } = boxes(s)[0].centre;
    const aim = Math.hypot(x - s.x, y - s.y) / values.jump.rate + 60 * (next() - 0.5) ** 3;
    release = s.frame + Math.max(1, Math.round(next() < 0.15 ? 70 * next() : aim));
    holds.push([s.frame, release]);
  }
  return holds;
}

test("the export follows run on generated courses and holds", () => {
  const seen = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const next = seeded(seed * 7919);
    const scene = [seed % 3 === 0 ? "measured" : "play", ...set(courseOf(next))];
    const { game } = exported(scene);
    scene.push(...holdsOf(game, next).flatMap((hold) => ["--hold", hold.join(":")]));
    let s = game.start();
    const kinds = [];
    for (const row of run(scene, 2000)) {
      if (row.frame > 0) game.step(s, Boolean(row.held));
      for (const [key, value] of Object.entries(row)) {
        const isSame = typeof value === "number" ? Math.abs(s[key] - value) <= 1e-9 : s[key] === value;
        assert.ok(isSame, `seed ${seed}, frame ${row.frame}: ${key} is ${s[key]}, not ${value}`);
      }
      kinds.push(...s.events);
      s = JSON.parse(JSON.stringify(s));
    }
    assert.deepEqual(kinds, eventsOf(scene, 2000));
    for (const kind of kinds) seen.add(kind);
  }
  assert.equal(seen.size, 11, "all ten outcomes and the take-off");
});

test("the example page is played with a key and with a finger", async (context) => {
  const home = join(folder, "page");
  cpSync(source("examples/jump"), home, { recursive: true });
  const scene = { format: 3, scene: "jump", jump: { distance: 0, rate: 5, flight_frames: 10 }, course: { boxes: [{ gap: 300 }] } };
  copyFileSync(exported([saved("course.json", JSON.stringify(scene))]).file, join(home, "jump.js"));
  const page = await (await launch(context)).newPage({ hasTouch: true, locale: "en" });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.clock.install();
  await page.goto(pathToFileURL(join(home, "index.html")).href);
  await page.clock.pauseAt(Date.now() + 60000);
  await page.clock.runFor(100);
  const touch = await page.context().newCDPSession(page);
  const finger = (type, touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  const jump = async (millis, press, release) => {
    await press();
    await page.clock.runFor(millis);
    await release();
    await page.clock.runFor(1500);
    return page.getByRole("status").innerText();
  };
  const key = [() => page.keyboard.down("Space"), () => page.keyboard.up("Space")];
  assert.match(await jump(800, ...key), /Score 1/);
  assert.match(await jump(1200, () => finger("touchStart", [{ x: 99, y: 200 }]), () => finger("touchEnd", [])), /Score 2/);
  assert.match(await jump(2400, ...key), /try again/);
  assert.deepEqual(errors, []);
});
