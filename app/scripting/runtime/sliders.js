// Reads what a script declares as `parameters`.

import { isObject, numberField, refuse } from "./checks.js";
import { limits } from "./host.js";

/** @typedef {{ name: string, value: number, min?: number, max?: number, help: string }} Slider */

/** @type {(name: string, entry: unknown) => Slider} */
function sliderOf(name, entry) {
  if (!/^[A-Za-z_]\w*$/.test(name)) refuse("name", name);
  if (!isObject(entry)) refuse("slider", name);
  /** @type {(key: string, least?: number, most?: number) => number} */
  const field = (key, least = -limits.slider, most = limits.slider) =>
    numberField(entry[key], `parameters.${name}.${key}`, least, most);
  const min = entry.min === undefined ? undefined : field("min");
  const max = entry.max === undefined ? undefined : field("max", min);
  const help = entry.help === undefined ? "" : String(entry.help).slice(0, limits.string);
  return { name, value: field("value", min, max), min, max, help };
}

/** @type {(parameters: unknown) => Slider[]} */
export function slidersOf(parameters) {
  if (parameters === undefined) return [];
  if (!isObject(parameters)) refuse("parameters");
  const names = Object.keys(parameters);
  if (names.length > limits.sliders) refuse("many", limits.sliders);
  return names.map((name) => sliderOf(name, parameters[name]));
}
