// A script's `show` and `console`. They never refuse, since the step passed when nothing was shown.

import { host, limits } from "./host.js";

/** @import { State } from "./state.js" */

/** As ScriptMark::Kind numbers them. */
const MarkKind = Object.freeze({ point: 0, segment: 1, arrow: 2 });

let isShown = false;

function nothing() {}

/** @type {Hillhop.Show} */
export const hidden = Object.freeze({
  on: false,
  phase: nothing,
  point: nothing,
  segment: nothing,
  arrow: nothing,
  reading: nothing,
});

/** @type {(value: unknown) => string} */
function words(value) {
  return value === undefined ? "" : String(value).slice(0, limits.label);
}

/** @type {(value: unknown) => string} */
export function described(value) {
  if (typeof value === "number") return String(Number(value.toPrecision(6)));
  return words(typeof value === "object" ? JSON.stringify(value) : String(value));
}

/** @type {(...items: unknown[]) => void} */
export function log(...items) {
  if (isShown) host.reading(words(items.map(described).join(" ")), "");
}

/**
 * Whether `log` makes readings.
 * @param {boolean} isOn
 */
export function showLog(isOn) {
  isShown = isOn;
}

/** @param {State} s */
export function endPhase(s) {
  host.endPhase(Number(s.x), Number(s.y), Number(s.vx), Number(s.vy));
}

/**
 * A script that is not type-checked may pass anything.
 * @type {(kind: number, x1: number, y1: number, x2: number, y2: number, label?: string) => void}
 */
function mark(kind, x1, y1, x2, y2, label) {
  host.mark(kind, Number(x1), Number(y1), Number(x2), Number(y2), words(label));
}

/** @type {(s: State) => Hillhop.Show} */
export function shownFor(s) {
  /** @type {Hillhop.Show} */
  const show = {
    on: true,
    phase(name) {
      endPhase(s);
      host.beginPhase(words(name));
    },
    point: (x, y, label) => mark(MarkKind.point, x, y, x, y, label),
    segment: (x1, y1, x2, y2, label) => mark(MarkKind.segment, x1, y1, x2, y2, label),
    arrow: (x, y, dx, dy, label) => mark(MarkKind.arrow, x, y, x + dx, y + dy, label),
    reading: (label, value) => host.reading(words(label), described(value)),
  };
  return Object.freeze(show);
}
