// What an Interpreter calls: one evaluation of a script's top level, around one state.

import { isObject, refuse } from "./checks.js";
import { enterScene, ground } from "./ground.js";
import { described, endPhase, hidden, log, showLog, shownFor } from "./show.js";
import { slidersOf } from "./sliders.js";
import { layoutText, pack, unpack } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * @typedef {object} Declared What a script's top level declares.
 * @property {unknown} parameters
 * @property {Hillhop.Start<unknown>} [start]
 * @property {Hillhop.Step<State>} step
 * @property {Hillhop.Place<State>} [place]
 */

/** @typedef {(console: Record<"log" | "warn" | "error", typeof log>) => Declared} TopLevel */

/** @type {(value: unknown) => void} */
function freezeDeeply(value) {
  if (!isObject(value)) return;
  for (const key of Object.keys(value)) freezeDeeply(value[key]);
  Object.freeze(value);
}

/** @type {Hillhop.Start} */
function usualStart(p) {
  const { x, y, vx, vy } = p.ball;
  return { x, y: ground.lift(x, y), vx, vy };
}

/**
 * The engine reports only an Error as one, and a script can throw anything.
 * @type {(thrown: unknown) => Error}
 */
function asError(thrown) {
  return thrown instanceof Error ? thrown : new Error(described(thrown));
}

/**
 * @template {unknown[]} Given
 * @template Result
 * @param {(...given: Given) => Result} action
 * @returns {(...given: Given) => Result | Error}
 */
function guarded(action) {
  return (...given) => {
    try {
      return action(...given);
    } catch (thrown) {
      return asError(thrown);
    }
  };
}

/** @type {(step: Hillhop.Step<State>, s: State, held: boolean, p: Hillhop.Values) => void} */
function stepShown(step, s, held, p) {
  showLog(true);
  try {
    step(s, held, p, ground, shownFor(s));
  } finally {
    showLog(false);
    endPhase(s);
  }
}

/**
 * The Interpreter calls `tune` first, and `start` or `restore` before any step.
 * @param {TopLevel} topLevel
 */
function instanceOf(topLevel) {
  const { parameters, start = usualStart, step, place } = topLevel({ log, warn: log, error: log });
  if (typeof step !== "function") refuse("step");
  /** @type {State} */
  let s;
  /** @type {Hillhop.Values} */
  let p;

  /** @type {(x: number, y: number, vx: number, vy: number) => ArrayBuffer} */
  function placeBall(x, y, vx, vy) {
    const hasVelocity = "vx" in s || "vy" in s;
    enterScene(p);
    Object.assign(s, { x, y, vx, vy });
    if (place !== undefined) place(s, p, ground);
    if (!hasVelocity) {
      delete s.vx;
      delete s.vy;
    }
    return pack(s);
  }

  return {
    sliders: guarded(() => slidersOf(parameters)),
    /** @param {Hillhop.Values} given */
    tune(given) {
      if (!Object.isFrozen(given)) freezeDeeply(given);
      p = given;
    },
    /** @type {(text: string, buffer: ArrayBuffer) => void} */
    restore(text, buffer) {
      s = unpack(text, buffer);
    },
    start: guarded(() => {
      enterScene(p);
      const first = start(p, ground);
      if (!isObject(first)) refuse("start");
      // It may be a part of `p` or a constant, which a step must not change.
      const buffer = pack(first);
      s = unpack(layoutText(), buffer);
      return buffer;
    }),
    /**
     * It guards itself, since `guarded` makes an array for each call.
     * @param {boolean} held
     */
    step(held) {
      try {
        enterScene(p);
        showLog(false); // The watchdog may have cut `stepShown` short.
        step(s, held, p, ground, hidden);
        return pack(s);
      } catch (thrown) {
        return asError(thrown);
      }
    },
    explain: guarded((/** @type {boolean} */ held) => {
      enterScene(p);
      stepShown(step, s, held, p);
      return pack(s);
    }),
    place: guarded(placeBall),
  };
}

export const open = guarded(instanceOf);
