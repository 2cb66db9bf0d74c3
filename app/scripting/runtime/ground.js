// A script's `ground`: it checks each question, and asks the host.

import { FAR, refuse } from "./checks.js";
import { host, limits } from "./host.js";

// Looking a method up on `host` makes an object each time.
const { height, nearest, ray, samples, chord, lift, follow } = host;

let radius = 0;
let isOnPaths = false;

/**
 * Every instance shares `ground`, so each call of a script begins with this.
 * @param {Hillhop.Values} p
 */
export function enterScene(p) {
  radius = p.ball.radius;
  isOnPaths = p.terrain.kind === "paths";
}

/** @type {(x: unknown, y: unknown, call: string) => void} */
function checkPoint(x, y, call) {
  if (typeof x !== "number" || !(x >= -FAR && x <= FAR)) refuse("argument", call, x, -FAR, FAR);
  if (typeof y !== "number" || !(y >= -FAR && y <= FAR)) refuse("argument", call, y, -FAR, FAR);
}

/** @type {(value: unknown, most: number, call: string) => number} */
function span(value, most, call) {
  if (typeof value !== "number" || !(value >= 0 && value <= most))
    refuse("argument", call, value, 0, most);
  return value;
}

/** @type {(distance: number) => Hillhop.Hit | null} */
function hit(distance) {
  if (distance === Infinity) return null;
  const surface = (isOnPaths && host.surface) || null;
  return { x: host.x, y: host.y, nx: host.otherX, ny: host.otherY, distance, surface };
}

/** @type {Hillhop.Ground} */
export const ground = {
  height(x) {
    checkPoint(x, 0, "ground.height");
    return height(x);
  },
  nearest(x, y, reach) {
    checkPoint(x, y, "ground.nearest");
    const within = reach === undefined ? 1000 : span(reach, limits.reach, "ground.nearest");
    return hit(nearest(x, y, within));
  },
  ray(x, y, dx, dy) {
    checkPoint(x, y, "ground.ray");
    checkPoint(dx, dy, "ground.ray");
    span(Math.hypot(dx, dy), limits.reach, "ground.ray");
    return hit(ray(x, y, dx, dy));
  },
  samples(x, y, reach) {
    checkPoint(x, y, "ground.samples");
    const within = reach === undefined ? radius : span(reach, limits.sampleReach, "ground.samples");
    const flat = new Float64Array(samples(x, y, within));
    const points = [];
    for (let i = 0; i < flat.length; i += 2) points.push({ x: flat[i], y: flat[i + 1] });
    return points;
  },
  chord(x, y) {
    checkPoint(x, y, "ground.chord");
    const count = chord(x, y);
    if (count === 0) return null;
    return { ax: host.x, ay: host.y, bx: host.otherX, by: host.otherY, count };
  },
  lift(x, y) {
    checkPoint(x, y, "ground.lift");
    return lift(x, y);
  },
  follow(x, y) {
    checkPoint(x, y, "ground.follow");
    if (isOnPaths) follow(x, y);
  },
};
Object.freeze(ground);
