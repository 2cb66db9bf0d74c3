// Replaces the built-in methods that Qt's engine gets wrong.

/** @typedef {(a: unknown, b: unknown) => number} Comparison */

/** @type {Comparison} */
function compareAsText(a, b) {
  const [first, second] = [String(a), String(b)];
  return first < second ? -1 : Number(first > second);
}

/** @type {(items: unknown[], compare: Comparison) => unknown[]} */
function mergeSorted(items, compare) {
  const count = items.length;
  if (count < 2) return items;
  const left = mergeSorted(items.slice(0, count >> 1), compare);
  const right = mergeSorted(items.slice(count >> 1), compare);
  const merged = [];
  for (let i = 0, j = 0; i + j < count;) {
    const isRight = i === left.length || (j < right.length && compare(right[j], left[i]) < 0);
    merged.push(isRight ? right[j++] : left[i++]);
  }
  return merged;
}

/**
 * Qt's own is not stable, and sorts the wrong items after a `shift`.
 * @this {unknown[]} @param {Comparison} compare
 */
function sort(compare = compareAsText) {
  if (typeof compare !== "function") throw new TypeError("sort takes a function");
  const items = Array.prototype.filter.call(this, () => true);
  const defined = items.filter((item) => item !== undefined);
  const sorted = mergeSorted(defined, compare);
  for (let i = 0; i < this.length; ++i) {
    if (i < items.length) this[i] = sorted[i];
    else delete this[i];
  }
  return this;
}

/**
 * Qt's own conversions to text overflow the stack on what contains itself. Through this such a part
 * is empty, as elsewhere, and what is merely deep is a RangeError.
 * @type {(own: Function) => Function}
 */
function acyclic(own) {
  /** @type {unknown[]} */
  const open = [];
  /** @this {unknown} @param {unknown[]} given */
  return function (...given) {
    if (open.includes(this)) return "";
    open.push(this);
    try {
      return own.apply(this, given);
    } finally {
      open.pop();
    }
  };
}

Object.assign(Array.prototype, {
  sort,
  join: acyclic(Array.prototype.join),
  toLocaleString: acyclic(Array.prototype.toLocaleString),
});
Object.assign(Error.prototype, { toString: acyclic(Error.prototype.toString) });
