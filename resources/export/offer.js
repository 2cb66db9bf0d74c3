/**
 * The functions that this file offers, made from a script's own.
 * @template {Hillhop.Ball} State
 * @param {{ start?: Hillhop.Start<State>, step: Hillhop.Step<State> }} rules
 * @param {Hillhop.Values} p @param {Exported.Ground} shape
 */
function offer({ start, step }, p, shape) {
  const ground = {
    height: shape.height.bind(shape),
    nearest: shape.nearest.bind(shape),
    ray: shape.ray.bind(shape),
    samples: shape.samples.bind(shape),
    chord: shape.chord.bind(shape),
    lift: shape.lift.bind(shape),
    follow: shape.follow.bind(shape),
  };
  freeze(p);
  const skip = () => {};
  const show = { on: false, phase: skip, point: skip, segment: skip, arrow: skip, reading: skip };
  return {
    start() {
      const { x, y, vx, vy } = p.ball;
      return copyOf(start ? start(p, ground) : { x, y: ground.lift(x, y), vx, vy }, new Map());
    },
    /** @param {State} s @param {boolean} held */
    step(s, held) {
      shape.crossings?.begin(s);
      step(s, Boolean(held), p, ground, show);
      shape.crossings?.end(s);
    },
    groundHeight: ground.height,
  };
}

/** A script's assignments to `p` are ignored, as in Hillhop. @param {unknown} value */
function freeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
}

/**
 * A script may start from a constant, or from a part of `p`, which a step must not change.
 * @template Value
 * @param {Value} value @param {Map<object, object>} copies
 * @returns {Value}
 */
function copyOf(value, copies) {
  if (typeof value !== "object" || value === null) return value;
  if (!copies.has(value)) {
    const copy = Array.isArray(value) ? [] : {};
    copies.set(value, copy);
    for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, copyOf(item, copies));
  }
  return /** @type {Value} */ (copies.get(value));
}
