// Refusing what a script gives.

import { limits } from "./host.js";

/**
 * A key of `kProblems` in problems.cpp, which has the words.
 * @typedef {"step" | "start" | "parameters" | "many" | "name" | "slider" | "field" | "argument"
 *   | "nan" | "large" | "deep" | "long" | "plain"} Problem
 */

/** The furthest from 0 that a position or a velocity may be. */
export const FAR = limits.place;

/** @type {(problem: Problem, ...details: unknown[]) => never} */
export function refuse(problem, ...details) {
  throw Object.assign(new Error(problem), { problem, details: details.map(String) });
}

/** @type {(value: unknown, name: string, least: number, most: number) => number} */
export function numberField(value, name, least, most) {
  if (typeof value !== "number" || !(value >= least && value <= most))
    refuse("field", name, value, least, most);
  return value;
}

/** @type {(value: unknown) => value is Record<string, unknown>} */
export function isObject(value) {
  return typeof value === "object" && value !== null;
}
