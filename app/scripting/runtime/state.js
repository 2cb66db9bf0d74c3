// A script's state as plain data: its numbers, and a layout that says where they belong.

import { FAR, numberField, refuse } from "./checks.js";
import { host, limits } from "./host.js";

/** @typedef {Record<string, unknown>} State A script may have put anything in it. */
/** @typedef {number | string} Token A layout has tags, with keys, lengths and strings between. */

const NUMBER = 0;
const BOOLEAN = 1;
const STRING = 2;
const NULL = 3;
const UNDEFINED = 4;
const ARRAY = 5;
const OBJECT = 6;
const REPEAT = 7; // an array or object that the state holds twice

/** The numbers begin with these, as Host::stateFrom reads them. */
const BALL_FIELDS = 6;
const MOST_VALUES = limits.values;

// Every step packs, so what that needs is made once.
const room = new Float64Array(BALL_FIELDS + MOST_VALUES);
/** @type {Token[]} */
const layout = [];
/** @type {(number | string)[]} */
const path = [];
/** @type {unknown[]} */
const seen = [];
let isNewLayout = true;
let tokens = 0;
let numbers = 0;
let values = 0;
let packed = new Float64Array(0);

/** @type {(depth: number) => string} */
function pathTo(depth) {
  const keys = path.slice(0, depth);
  return "s" + keys.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
}

/** @param {Token} token */
function put(token) {
  if (layout[tokens] !== token) {
    layout[tokens] = token;
    isNewLayout = true;
  }
  ++tokens;
}

/** @type {(value: unknown, depth: number) => void} */
function packValue(value, depth) {
  if (++values > MOST_VALUES) refuse("large", MOST_VALUES);
  if (typeof value === "number") {
    if (value !== value) refuse("nan", pathTo(depth));
    put(NUMBER);
    room[numbers++] = value;
  } else if (typeof value === "boolean") {
    put(BOOLEAN);
    room[numbers++] = value ? 1 : 0;
  } else if (value === null || value === undefined) {
    put(value === null ? NULL : UNDEFINED);
  } else if (typeof value === "string") {
    if (value.length > limits.string) refuse("long", pathTo(depth), limits.string);
    put(STRING);
    put(value);
  } else {
    packObject(value, depth);
  }
}

/**
 * Qt multiplies the numbers that it holds as integers without a −0. A restored state holds none as
 * an integer, and so neither may a live one, or the two would part.
 * @type {(object: object, key: Token, depth: number) => void}
 */
function packMember(object, key, depth) {
  const value = /** @type {Record<Token, unknown>} */ (object)[key];
  packValue(value, depth);
  if (typeof value === "number" && (value | 0) === value) Reflect.set(object, key, room[numbers - 1]);
}

/** @type {(object: unknown, depth: number) => void} */
function packObject(object, depth) {
  const earlier = seen.indexOf(object);
  if (earlier >= 0) {
    put(REPEAT);
    put(earlier);
    return;
  }
  if (depth >= limits.depth) refuse("deep", pathTo(depth), limits.depth);
  seen.push(object);
  const prototype = typeof object === "object" ? Object.getPrototypeOf(object) : null;
  if (prototype === Object.prototype) packFields(/** @type {State} */ (object), depth);
  else if (prototype === Array.prototype) packItems(/** @type {unknown[]} */ (object), depth);
  else refuse("plain", pathTo(depth));
}

/** @type {(object: State, depth: number) => void} */
function packFields(object, depth) {
  const keys = Object.keys(object);
  const count = keys.length;
  put(OBJECT);
  put(count);
  for (let i = 0; i < count; ++i) {
    const key = keys[i];
    put(key);
    path[depth] = key;
    packMember(object, key, depth + 1);
  }
}

/** @type {(array: unknown[], depth: number) => void} */
function packItems(array, depth) {
  put(ARRAY);
  put(array.length);
  for (let i = 0; i < array.length; ++i) {
    path[depth] = i;
    packMember(array, i, depth + 1);
  }
}

/**
 * The numbers of `s`, until the next call. The host is told the layout when that changes.
 * @type {(s: State) => ArrayBuffer}
 */
export function pack(s) {
  tokens = values = seen.length = 0;
  numbers = BALL_FIELDS;
  packValue(s, 0);
  const { x, y, vx, vy, angle, grounded } = s;
  room[0] = numberField(x, "s.x", -FAR, FAR);
  room[1] = numberField(y, "s.y", -FAR, FAR);
  room[2] = vx === undefined ? NaN : numberField(vx, "s.vx", -FAR, FAR);
  room[3] = vy === undefined ? NaN : numberField(vy, "s.vy", -FAR, FAR);
  room[4] = angle === undefined ? NaN : numberField(angle, "s.angle", -FAR, FAR);
  room[5] = grounded === undefined ? NaN : grounded ? 1 : 0;
  if (isNewLayout || tokens !== layout.length) {
    layout.length = tokens;
    host.setLayout(JSON.stringify(layout));
    packed = new Float64Array(numbers);
    isNewLayout = false;
  }
  for (let i = 0; i < numbers; ++i) packed[i] = room[i];
  return packed.buffer;
}

/** The layout of what was last packed. */
export function layoutText() {
  return JSON.stringify(layout);
}

/** @type {{ text: string, list: Token[] }} */
let parsed = { text: "", list: [] };

/** @type {(text: string, buffer: ArrayBuffer) => State} */
export function unpack(text, buffer) {
  if (text !== parsed.text) parsed = { text, list: JSON.parse(text) };
  const list = parsed.list;
  const stored = new Float64Array(buffer);
  /** @type {object[]} */
  const made = [];
  let token = 0;
  let number = BALL_FIELDS;

  /** @returns {unknown} */
  function next() {
    const tag = list[token++];
    if (tag === NUMBER) return stored[number++];
    if (tag === BOOLEAN) return stored[number++] === 1;
    if (tag === STRING) return list[token++];
    if (tag === NULL) return null;
    if (tag === UNDEFINED) return undefined;
    if (tag === REPEAT) return made[/** @type {number} */ (list[token++])];
    const count = /** @type {number} */ (list[token++]);
    const object = /** @type {Record<Token, unknown>} */ (tag === ARRAY ? [] : {});
    made.push(object);
    for (let i = 0; i < count; ++i) {
      const key = tag === ARRAY ? i : list[token++];
      object[key] = next();
    }
    return object;
  }
  return /** @type {State} */ (next());
}
