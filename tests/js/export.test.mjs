// Runs exported scenes under Node and in Chromium, beside Hillhop's own runs of them.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { eventsOf, exported, folder, launch, program, run, saved, seeded, set } from "./support.mjs";

const HOLDS = ["--hold", "10:45", "--hold", "100:130", "--hold", "170:185"];
const GLIDE = fileURLToPath(new URL("../../resources/scripts/glide.js", import.meta.url));
/** The centres of an export that is held as `rows` were. */
function play({ start, step }, rows) {
  const s = start();
  return rows.map(({ held }, frame) => {
    if (frame > 0) step(s, held);
    return { x: s.x, y: s.y };
  });
}

function assertFollows(path, rows, within = 1e-6) {
  rows.forEach(({ x, y }, frame) => {
    const apart = Math.hypot(path[frame].x - x, path[frame].y - y);
    assert.ok(apart <= within, `${apart} px apart at frame ${frame}`);
  });
}

function groundsOf(seed) {
  const next = seeded(seed * 7919);
  const wave = (size) => ({
    amplitude: size * (0.5 + next()),
    wavelength: size * (9 + 6 * next()),
    phase: 6 * next(),
  });
  const points = Array.from({ length: 61 }, (_, i) => [
    (i - 30) * 220 + 90 * next(),
    340 + 130 * next(),
  ]);
  return {
    hills: { "terrain.seed": 4294967295 - seed, "terrain.slope": 0.1 * next() },
    waves: { "terrain.kind": "waves", "terrain.waves": [wave(70), wave(15)] },
    points: { "terrain.kind": "points", "terrain.points": points },
    smooth: { "terrain.kind": "points", "terrain.points": points, "terrain.smooth": true },
  };
}

function assertGlides(scene) {
  const rows = run(scene);
  assert.ok(rows.some((row) => row.contacts > 0));
  assertFollows(run([...scene, "--script", GLIDE]), rows);
  assertFollows(play(exported(scene).game, rows), rows);
}

test("the glide script and its export follow the model on wings", () => {
  assertGlides(["wings", ...HOLDS]);
  assertFollows(run(["script-glide", ...HOLDS]), run(["wings", ...HOLDS]));
});

test("the export of wings lists its events, and a script's state gets none", () => {
  const scene = ["wings", "--pilot", "best"];
  const { start, step } = exported(["wings"]).game;
  const s = start();
  const kinds = run(scene, 600).slice(1).flatMap(({ held }) => (step(s, held), s.events));
  assert.ok(kinds.includes("perfect"));
  assert.deepEqual(kinds, eventsOf(scene, 600));
  const own = exported(["script-verlet"]).game;
  const state = own.start();
  own.step(state, false);
  assert.ok(!("events" in state));
});

for (const [seed, vx] of [
  [1, 6],
  [2, -6],
  [3, 14],
  [4, -14],
]) {
  for (const [name, ground] of Object.entries(groundsOf(seed))) {
    test(`they follow it on ${name} ${seed}, from a vx of ${vx}`, () =>
      assertGlides(["wings", ...HOLDS, ...set({ ...ground, "ball.vx": vx })]));
  }
}

test("they follow it from a buried start, rolling back, and on coarse samples", () => {
  assertGlides(["wings", ...set({ "ball.x": 130, "ball.y": 900, "speed.min": 0, "ball.vx": 0 })]);
  assertGlides(["wings", ...HOLDS, ...set({ "terrain.spacing": 30, "glide.grace": 40 })]);
});

test("they follow it over straight rails and bodies", () => {
  const paths = [
    "M -50 300 L 403 420 L 700 431",
    "M 650 500 L 1500 450 L 3000 520 L 3000 900 L 650 900 Z",
  ];
  assertGlides(["wings", ...HOLDS, ...set({ "terrain.kind": "paths", "terrain.paths": paths })]);
});

/** A closed room of square and sloping tiles, in which a ball often fits a gap exactly. */
function tileLevel(seed) {
  const next = seeded(seed * 7919 + 13);
  const pick = (items) => items[Math.floor(next() * items.length)];
  const box = (x, y, w, h) => `M ${x} ${y} h ${w} v ${h} h ${-w} Z`;
  const tiles = Array.from({ length: pick([2, 5, 12]) }, () => {
    const [x, y] = [32 * Math.floor(28 * next()), 128 + 32 * Math.floor(15 * next())];
    const [w, h] = [pick([32, 64, 128]), pick([32, 64, 128])];
    return next() < 0.7 ? box(x, y, w, h) : `M ${x} ${y + h} L ${x + pick([0, w])} ${y} L ${x + w} ${y + h} Z`;
  });
  return set({
    model: "glide",
    "terrain.kind": "paths",
    "terrain.paths": [`${box(-32, -32, 1024, 704)} ${box(0, 0, 960, 640)}`, ...tiles],
    "ball.radius": pick([8, 12, 16]),
    "ball.x": 32 + 16 * Math.floor(56 * next()),
    "ball.y": 45,
    "ball.vx": pick([0, 6, -6, 60 * next() - 30]),
    "ball.vy": pick([0, 30]),
    "gravity.normal": pick([0.3, 0.5, 1]),
    "speed.min": pick([0, 2, 5]),
  });
}

test("they follow it through levels of tiles, and rest where it does", () => {
  for (const name of ["shaft", "drop-direction", "glide-corner"])
    assertGlides([fileURLToPath(new URL(`../data/faults/${name}.json`, import.meta.url))]);
  for (let seed = 1; seed <= 30; seed++) assertGlides(["hills", ...tileLevel(seed)]);
});

test("they follow it through one-way planks and bodies", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const next = seeded(seed * 104729);
    const at = () => `M ${900 * next()} ${150 + 400 * next()}`;
    const gates = ["up", "up", "up", "left", "right", "down"].flatMap((surface) => [
      { d: `${at()} l ${300 * next()} ${200 * next() - 100}`, surface },
      { d: `${at()} h 90 v 50 h -90 Z`, surface },
    ]);
    const ways = ["up", "left", "right", "down"].map((way) => [`surfaces.${way}.one_way`, way]);
    const room = "M -32 -32 H 992 V 672 H -32 Z M 0 0 H 960 V 640 H 0 Z";
    const scene = set({ "terrain.paths": [room, ...gates], ...Object.fromEntries(ways), "ball.y": 500, "ball.vy": -20 });
    assertGlides(["hills", ...tileLevel(seed), ...scene]);
  }
});

for (const name of ["glide", "slide", "sonic", "verlet", "speculative"]) {
  test(`the export of script-${name} follows its own run, on the ground`, () => {
    for (const ground of [{}, { ...groundsOf(5).smooth, "ball.vx": -7 }]) {
      const scene = [`script-${name}`, ...HOLDS, ...set(ground)];
      const rows = run(scene);
      assertFollows(play(exported(scene).game, rows), rows);
      assert.ok(rows.filter((row) => row.contacts > 0).length > 50);
      assert.ok(rows.every((row) => row.clearance > -6));
    }
  });
}

// It goes nowhere in particular, and adds up what each function answers all around the ground.
const SURVEY = `
const parameters = { stride: { value: 17.3 } };
function step(s, held, p, { height, nearest, ray, samples, chord, lift, follow }, show) {
  s.n = (s.n ?? 0) + 1;
  const x = (s.n - 100) * p.script.stride;
  const y = Math.min(height(x), 600) + 45 * Math.sin(s.n);
  const worth = (value) => (typeof value === "string" ? p.surfaces[value].friction + value.length : value);
  const sum = (found) => Object.values(found ?? {}).reduce((all, value) => all + worth(value), 0);
  const [dx, dy] = [300 * Math.cos(s.n * 2.4), 300 * Math.sin(s.n * 2.4)];
  follow(x, y);
  show.reading("n", s.n);
  s.x = sum(nearest(x, y)) + sum(nearest(x, y, 20)) + sum(ray(x, y, dx, dy)) + sum(ray(x, y, 0, dy));
  s.y = lift(x, y) + sum(chord(x, y)) + sum(samples(x, y).map(sum)) + samples(x, y, 60).length;
  s.y += p.material.restitution + p.terrain.waves[0].amplitude + p.frame_ms + p.terrain.kind.length;
}`;

const SURVEYED = {
  ...groundsOf(6),
  steep: {
    "terrain.kind": "waves",
    "terrain.waves": [{ amplitude: 90, wavelength: 61, phase: 1 }],
    "terrain.spacing": 5,
  },
  paths: {
    "terrain.kind": "paths",
    "terrain.paths": [
      "M -1500 300 L -703 420 L -100 331",
      "M 50 500 L 900 350 L 1500 520 L 1400 900 L 150 900 Z",
    ],
  },
  surfaces: {
    "terrain.kind": "paths",
    "terrain.paths": [
      "M -1500 400 H 1500",
      { d: "M -703 400 H -100", surface: "ice" },
      { d: "M 100 380 L 900 300", surface: "one-way" },
    ],
    "surfaces.ice.friction": 0.25,
    "surfaces.one-way.one_way": "up",
    "material.friction": 0.5,
  },
};

for (const [name, ground] of Object.entries(SURVEYED)) {
  test(`every function of ground answers alike on ${name}`, () => {
    const scene = [
      "wings",
      "--script",
      saved("survey.js", SURVEY),
      ...set({ ...ground, "script.stride": 16.1 }),
    ];
    const rows = run(scene);
    assertFollows(play(exported(scene).game, rows), rows);
  });
}

test("a formula is within 0.01 px, keeps its gap, and is noted", () => {
  const formula = "abs(x - 700) < 100 ? 0/0 : 400 + 50*cos(x/50) + abs(x)/20";
  const { game, notes, text } = exported([
    "wings",
    "--frames",
    "200",
    ...set({ "terrain.kind": "formula", "terrain.formula": formula }),
  ]);
  for (let x = -1500.3; x < 2000; x += 0.7) {
    const [found, expected] = [
      game.groundHeight(x),
      400 + 50 * Math.cos(x / 50) + Math.abs(x) / 20,
    ];
    assert.ok(
      Math.abs(x - 700) < 100 ? found === Infinity : Math.abs(found - expected) <= 0.01,
      `${found} at ${x}`,
    );
  }
  for (const said of [notes, text]) assert.match(said, /polyline within 0\.01 px, from x = -1980/);
});

test("a curved path is within 0.01 px, and its loop is passed", () => {
  const paths = ["M -100 400 H 500 a 120 120 0 0 0 0 -240 a 120 120 0 0 0 0 240 H 4000"];
  const scene = [
    "wings",
    ...set({ "terrain.kind": "paths", "terrain.paths": paths, "ball.y": 370, "ball.vx": 22 }),
  ];
  const { game, notes } = exported(scene);
  assert.match(notes, /polylines within 0\.01 px/);
  for (let x = 381; x < 620; x += 0.7)
    assert.ok(Math.abs(Math.hypot(x - 500, game.groundHeight(x) - 280) - 120) <= 0.01);
  const rows = run(scene, 100);
  assert.ok(rows.some((row) => row.y < 200) && rows.at(-1).x > 900);
  assertFollows(play(game, rows), rows, 1);
});

test("a file holds only the ground that it needs, and says what it leaves out", () => {
  const plain = exported(["wings"]);
  execFileSync(process.execPath, ["--check", plain.file]);
  assert.equal(plain.notes, "");
  assert.ok(plain.text.includes(readFileSync(GLIDE, "utf8")));
  assert.doesNotMatch(plain.text, /wavePieces|pointPieces|PathGround|restitution/);
  const scene = {
    format: 2,
    scene: "hills",
    model: "glide",
    edits: [{ frame: 5, key: "gravity.normal", value: 3 }],
  };
  const { notes, game } = exported([saved("edited.json", JSON.stringify(scene))]);
  assert.match(notes, /later edits and placements are left out/);
  const rows = run(["hills", ...set({ model: "glide" })], 50);
  assertFollows(play(game, rows), rows);
});

test("other models are refused, with a pointer to the library", () => {
  for (const scene of ["hills", "bounce", "real-topple"]) {
    const file = join(folder, "refused.js");
    const { status, stderr } = spawnSync(program, ["export", scene, "-o", file], {
      encoding: "utf8",
    });
    assert.equal(status, 2);
    assert.match(stderr, /library hillhop::core/);
    assert.ok(!existsSync(file));
  }
});

test("each start is a state of its own", () => {
  const script =
    "const FIRST = { x: 0, y: 0, seen: [] }; const start = () => FIRST; function step(s) { s.seen.push(++s.x); }";
  const { game } = exported(["hills", "--script", saved("constant.js", script)]);
  game.step(game.start(), false);
  assert.deepEqual(game.start(), { x: 0, y: 0, seen: [] });
});

test("a script's undeclared variables leave the ground's own alone", () => {
  const script = "function step(s) { values = ground = rules = pieces = 2; s.x += values; }";
  const { game } = exported(["hills", "--script", saved("sloppy.js", script)]);
  const [s, height] = [game.start(), game.groundHeight(123)];
  game.step(s, false);
  assert.equal(s.x, 212);
  assert.equal(game.groundHeight(123), height);
});

for (const [name, body] of Object.entries({
  "an assignment to p": "p.gravity.normal *= 2; s.vy += p.gravity.normal; s.y += s.vy;",
  "a sort after a shift": "const a = [9, 3, 1, 2]; a.shift(); s.x = +a.sort((m, n) => m - n).join('');",
  "a sort with ties": "s.x = +[11, 12, 23, 14].sort((m, n) => (m / 10 | 0) - (n / 10 | 0)).join('');",
  "a sort as text": "s.x = [10, undefined, 9, , 1].sort().join().indexOf('9,,');",
  "a cyclic array as text": "const a = [1]; a.push(a); s.x = String(a).length;",
})) {
  test(`Hillhop and Node agree on ${name}`, () => {
    for (const opening of ["", '"use strict";']) {
      const script = saved("engine.js", `${opening} function step(s, held, p) { ${body} }`);
      const rows = run(["hills", "--script", script], 5);
      assertFollows(play(exported(["hills", "--script", script]).game, rows), rows, 0);
    }
  });
}

test("it runs in a page, where a user's text stays text", async (context) => {
  const markup = "<!-- <script> </script></SCRIPT ><b>bold</b>";
  const script = `// ${markup}
    const parameters = { k: { value: 1, help: "${markup}" } };
    function step(s) { s.said = parameters.k.help; } // and no line break`;
  const odd = exported(["hills", "--script", saved("a\n<!--<script>*\u2028.js", script)]);
  const wings = exported(["wings"]);
  const page = await (await launch(context)).newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const open = (body) =>
    page.goto(
      pathToFileURL(saved("page.html", `<!doctype html><meta charset="utf-8">${body}<p>end`)).href,
    );

  await open(`<script src="${pathToFileURL(wings.file)}"></script>`);
  const rows = run(["wings", ...HOLDS]);
  assertFollows(await page.evaluate(`(${play})({ start, step }, ${JSON.stringify(rows)})`), rows);
  assert.equal(await page.evaluate("groundHeight(123)"), wings.game.groundHeight(123));

  await open(`<script>${wings.text}</script><script>${odd.text}</script>`);
  const state = await page.evaluate("{ const s = start(); step(s, false); s }");
  assert.deepEqual(state, { x: 210, y: 300, vx: 10, vy: 0, said: markup });
  assert.equal(await page.locator("body").innerText(), "end");
  assert.deepEqual(errors, []);
});
