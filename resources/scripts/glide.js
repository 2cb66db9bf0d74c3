// Glide: the chord method with momentum, as in Tiny Wings. These are the rules of the model
// `glide`. The ball moves in short sub-steps. Where it has sunk, the chord AB through the samples
// inside it stands for the ground: the ball turns along AB, and is pushed off its midpoint D.
// The arithmetic is in the model's own order, since beside a wall one bit decides on a contact.

/**
 * @typedef {object} Gliding
 * @property {number} travel 1 if it runs with the ground on its right hand, and otherwise −1
 * @property {Hillhop.Point} forward along the last ground touched, the way that it travels
 * @property {Shake} shake
 * @property {Rest | null} rest
 * @property {number} airFrames since it last touched the ground
 * @property {boolean} hasTouched at any time
 * @property {("takeoff" | "landing" | "perfect")[]} events of the last step
 * @typedef {Hillhop.Ball & Gliding} State
 *
 * @typedef {object} Shake Tells a ball that shakes in one place from one that gets on.
 * @property {number} x of its first reversal
 * @property {number} y
 * @property {number} dx of its last move
 * @property {number} dy
 * @property {number} reversals
 * @property {number} calmFrames since the last
 *
 * @typedef {object} Rest What held when it came to rest. It wakes if either changes.
 * @property {number} gap from the rim to the ground
 * @property {number} lowest the lowest speed
 *
 * @typedef {object} Frame What the parts of one step share.
 * @property {State} s
 * @property {Hillhop.Values} p
 * @property {Hillhop.Ground} ground
 * @property {Hillhop.Show} show
 * @property {number} gravity
 * @property {boolean} onGround whether it has touched in this frame or the last
 * @property {boolean} undriven whether it has met ground that no lowest speed takes it along
 * @property {boolean} perfect whether it came down on a downhill, within the grace
 * @property {number} left the share of the frame that is still to go
 * @property {number} time the length of this sub-step
 * @property {number} pass how often this sub-step has met the true curve
 */

const MOST_GUARD_PASSES = 16;
// A ball is trapped after this many reversals, at most this many frames apart.
const MOST_REVERSALS = 3;
const LONGEST_CALM = 8;
/** In px. A shorter move is only rounding. */
const LEAST_MOVE = 1e-3;
/** In frames. A shorter one has no take-off and no landing. */
const SHORTEST_FLIGHT = 3;
const CALM = { x: 0, y: 0, dx: 0, dy: 0, reversals: 0, calmFrames: 0 };

/** @type {Hillhop.Start<State>} */
function start(p, ground) {
  const { x, vx, vy } = p.ball;
  const y = ground.lift(x, p.ball.y);
  const forward = { x: 1, y: 0 };
  const past = { airFrames: 0, hasTouched: false, events: [] };
  const s = Object.assign({ x, y, vx, vy, travel: 1, forward, shake: CALM, rest: null }, past);
  place(s, p);
  return s;
}

/** @param {State} s @param {Hillhop.Values} p */
function place(s, p) {
  cap(s, p);
  s.grounded = s.hasTouched = false;
  s.travel = s.vx < 0 ? -1 : 1;
  s.forward = { x: s.travel, y: 0 };
  s.shake = Object.assign({}, CALM);
  s.rest = null;
}

/** @type {Hillhop.Step<State>} */
function step(s, held, p, ground, show) {
  s.events = [];
  if (s.rest && s.rest.gap === gapOf(s, p, ground) && s.rest.lowest === p.speed.min) {
    show.phase("Rest");
    return;
  }
  const { x: fromX, y: fromY } = s;
  const speedAtFirst = length(s.vx, s.vy);
  const gravity = held ? p.gravity.dive : p.gravity.normal;
  const onGround = s.grounded === true;
  const frame = {
    s, p, ground, show, gravity, onGround, undriven: false, perfect: false, left: 1, time: 1, pass: 0,
  };
  const pace = Math.min(Math.max(speedAtFirst, p.speed.min) + gravity, p.speed.max);
  s.grounded = false;
  while (frame.left > 0) {
    // No sub-step is longer than half a radius, so nothing is stepped over.
    frame.time = frame.left / Math.max(1, Math.ceil((frame.left * pace) / (p.ball.radius / 2)));
    frame.left -= frame.time;
    frame.pass = 0;
    const { x, y } = s;
    move(frame);
    if (meetChord(frame, x, y) || meetCurve(frame, p.ball.radius)) guard(frame, x, y);
    ground.follow(s.x, s.y);
  }
  if (s.grounded) {
    s.vx *= 1 - p.glide.drag;
    s.vy *= 1 - p.glide.drag;
    drive(s, p, 0);
  }
  cap(s, p);
  listEvents(frame);
  s.rest = null;
  const speed = Math.min(speedAtFirst, length(s.vx, s.vy));
  if (!isTrapped(frame, s.x - fromX, s.y - fromY, speed)) return;
  s.vx = s.vy = 0;
  Object.assign(s.shake, CALM);
  s.rest = { gap: gapOf(s, p, ground), lowest: p.speed.min };
}

/** @param {Frame} frame */
function listEvents({ s, perfect }) {
  if (s.grounded) {
    if (s.airFrames >= SHORTEST_FLIGHT) s.events = perfect ? ["landing", "perfect"] : ["landing"];
    s.airFrames = 0;
    s.hasTouched = true;
  } else if (++s.airFrames === SHORTEST_FLIGHT && s.hasTouched) {
    s.events = ["takeoff"];
  }
}

/**
 * Whether it keeps turning back in one place, where nothing drives it on. A move of under half its
 * speed counts too.
 * @param {Frame} frame @param {number} dx @param {number} dy its move @param {number} speed
 */
function isTrapped({ s, p, undriven }, dx, dy, speed) {
  const { x, y, shake } = s;
  const widest = 2 * (deepestSink(p) + p.speed.min);
  if (shake.calmFrames === LONGEST_CALM || length(x - shake.x, y - shake.y) > widest)
    shake.reversals = 0;
  if (shake.reversals > 0) shake.calmFrames++;
  const moves = length(dx, dy) > LEAST_MOVE;
  const turnsBack =
    (moves && dx * shake.dx + dy * shake.dy < 0) || speed > 2 * length(dx, dy) + LEAST_MOVE;
  if (turnsBack && undriven) {
    if (shake.reversals++ === 0) Object.assign(shake, { x, y });
    shake.calmFrames = 0;
  }
  if (moves) {
    shake.dx = dx;
    shake.dy = dy;
  }
  return s.grounded && shake.reversals >= MOST_REVERSALS;
}

/** @param {State} s @param {Hillhop.Values} p @param {Hillhop.Ground} ground */
function gapOf(s, p, ground) {
  return (ground.nearest(s.x, s.y, 2 * p.ball.radius)?.distance ?? Infinity) - p.ball.radius;
}

/** Follows the parabola for one sub-step. @param {Frame} frame */
function move({ s, p, show, gravity, onGround, time }) {
  const { x, y, vx, vy } = s;
  s.vy += gravity * time;
  if (onGround) drive(s, p, gravity * time);
  cap(s, p);
  s.x += (vx + s.vx) * (time / 2);
  s.y += (vy + s.vy) * (time / 2);
  if (!show.on) return;
  show.phase("Move");
  show.arrow(x, y, s.x - x, s.y - y);
  show.reading("Share of the frame", time);
}

/**
 * Collides with the chord, and returns whether there was one to trust.
 * @param {Frame} frame @param {number} fromX @param {number} fromY where the sub-step began
 */
function meetChord(frame, fromX, fromY) {
  const { s, p, ground, show } = frame;
  const chord = ground.chord(s.x, s.y);
  if (!chord || chord.count < 2) return false;
  const { ax, ay, bx, by } = chord;
  const middle = { x: (ax + bx) / 2, y: (ay + by) / 2 };
  if (show.on) {
    show.phase("Detect");
    show.segment(ax, ay, bx, by);
    show.point(ax, ay, "A");
    show.point(bx, by, "B");
    show.reading("Samples inside", chord.count);
  }
  // A chord across a narrow valley would throw the ball out of it.
  const depth = p.ball.radius - length(s.x - middle.x, s.y - middle.y);
  if (depth > length(s.x - fromX, s.y - fromY) + deepestSink(p)) return false;
  const size = s.travel * length(bx - ax, by - ay);
  resolve(frame, middle, { x: (bx - ax) / size, y: (by - ay) / size }, "D");
  return true;
}

/**
 * Collides with the nearest point of the true curve, and returns whether that is within reach.
 * @param {Frame} frame @param {number} reach
 */
function meetCurve(frame, reach) {
  const { s, ground, show } = frame;
  const near = ground.nearest(s.x, s.y, reach);
  if (!near) return false;
  frame.pass++;
  show.phase("Detect on the curve");
  show.point(near.x, near.y, "N");
  resolve(frame, near, { x: -near.ny * s.travel, y: near.nx * s.travel }, "N");
  return true;
}

/**
 * Pushes again where once was not enough. A ball that no push frees is wedged, and goes back.
 * @param {Frame} frame @param {number} fromX @param {number} fromY where the sub-step began
 */
function guard(frame, fromX, fromY) {
  const { s, p, show } = frame;
  let passes = 0;
  while (passes < MOST_GUARD_PASSES && meetCurve(frame, p.ball.radius - deepestSink(p))) passes++;
  if (passes < MOST_GUARD_PASSES && length(s.x - fromX, s.y - fromY) <= p.ball.radius) return;
  show.phase("Wedged");
  frame.undriven = true;
  Object.assign(s, { x: fromX, y: fromY, vx: 0, vy: 0 });
}

/**
 * Turns the ball along `forward` if it runs into the ground, and puts `anchor` on its rim.
 * @param {Frame} frame @param {Hillhop.Point} anchor @param {Hillhop.Point} forward
 * @param {string} label the anchor's
 */
function resolve(frame, anchor, forward, label) {
  const { s, p, show } = frame;
  const apart = length(s.x - anchor.x, s.y - anchor.y);
  const depth = Math.max(0, p.ball.radius - apart);
  const push =
    apart > 0
      ? { x: (s.x - anchor.x) * (depth / apart), y: (s.y - anchor.y) * (depth / apart) }
      : { x: 0, y: -depth };
  const approach = s.travel * (forward.x * s.vy - forward.y * s.vx);
  const before = length(s.vx, s.vy);
  // The push changes its height, and so its speed.
  let speed = afterFall(frame, before, push.y);
  if (approach > 0) {
    const way = wayAlong(s, p, forward, s.vx, s.vy);
    const along = way * (s.vx * forward.x + s.vy * forward.y);
    if (!frame.onGround) {
      speed = land(frame, push, approach);
    } else if (along < Math.SQRT1_2 * speed) {
      speed = along; // A turn of over 45° is a corner.
    } else if (frame.left > 0 && speed > 0 && frame.pass <= 1) {
      // A straight move into a bend of θ falls θ²/3 short, so that much time is given back.
      frame.left += ((frame.time * 2) / 3) * Math.max(0, 1 - along / speed);
    }
    speed = Math.min(Math.max(speed, lowestSpeed(s, p, forward)), p.speed.max);
    s.vx = way * speed * forward.x;
    s.vy = way * speed * forward.y;
  } else if (before > 0) {
    s.vx = speed * (s.vx / before);
    s.vy = speed * (s.vy / before);
  }
  if (approach > 0 || !frame.onGround) s.forward = forward;
  frame.onGround = s.grounded = true;
  if (lowestSpeed(s, p, forward) === 0) frame.undriven = true;
  if (show.on) {
    show.phase("Turn");
    show.arrow(anchor.x, anchor.y, s.vx, s.vy, "v");
    show.reading("Speed before", before);
    show.reading("Speed after", speed);
    show.phase("Correct");
    show.point(anchor.x, anchor.y, label);
    show.arrow(anchor.x - push.x, anchor.y - push.y, push.x, push.y);
    show.reading("Push", depth);
  }
  s.x += push.x;
  s.y += push.y;
}

/**
 * The speed after a landing. It is judged where the rim first touched, since curved ground has
 * turned by the end of the sub-step.
 * @param {Frame} frame @param {Hillhop.Point} push @param {number} approach
 */
function land(frame, push, approach) {
  const { s, p, ground, show } = frame;
  const since = Math.min(length(push.x, push.y) / approach, frame.time);
  const vy = s.vy - frame.gravity * since;
  const y = s.y - (vy + s.vy) * (since / 2);
  const { nx, ny } = ground.nearest(s.x - s.vx * since, y, 2 * p.ball.radius) ?? { nx: 0, ny: -1 };
  const forward = { x: -ny * s.travel, y: nx * s.travel };
  const way = wayAlong(s, p, forward, s.vx, vy);
  const angle = Math.atan2(Math.abs(s.vx * nx + vy * ny), way * (s.vx * forward.x + vy * forward.y));
  const excess = Math.max(0, angle - (p.glide.grace * Math.PI) / 180);
  frame.perfect = excess === 0 && way * forward.y > 0;
  const cosine = Math.max(0, Math.cos(excess));
  const kept = cosine * Math.max(0, 1 - p.arcade.impact * (1 - cosine));
  show.reading("Landing angle, in degrees", (angle * 180) / Math.PI);
  return afterFall(frame, kept * length(s.vx, vy), s.y + push.y - y);
}

/**
 * Keeps up the lowest speed. What that adds also presses the ball on the ground, by at most
 * `cling`, which takes it over the lip of a wall.
 * @param {State} s @param {Hillhop.Values} p @param {number} cling
 */
function drive(s, p, cling) {
  const { x, y } = s.forward;
  const lowest = lowestSpeed(s, p, s.forward);
  const lacking = lowest - (s.vx * x + s.vy * y);
  if (lowest === 0 || lacking <= 0) return;
  const press = s.travel * Math.min(lacking, cling);
  s.vx = s.vx + lacking * x - press * y;
  s.vy = s.vy + lacking * y + press * x;
}

/** @param {State} s @param {Hillhop.Values} p */
function cap(s, p) {
  if (s.vx * s.vx + s.vy * s.vy <= p.speed.max * p.speed.max) return;
  const speed = length(s.vx, s.vy);
  s.vx *= p.speed.max / speed;
  s.vy *= p.speed.max / speed;
}

/**
 * Nothing drives a ball along an underside.
 * @param {State} s @param {Hillhop.Values} p @param {Hillhop.Point} forward
 */
function lowestSpeed(s, p, forward) {
  return s.travel * forward.x < -1e-7 ? 0 : p.speed.min;
}

/**
 * 1, or −1 for a ball that rolls backwards, as only one with no lowest speed does.
 * @param {State} s @param {Hillhop.Values} p @param {Hillhop.Point} forward
 * @param {number} vx @param {number} vy
 */
function wayAlong(s, p, forward, vx, vy) {
  return lowestSpeed(s, p, forward) === 0 && vx * forward.x + vy * forward.y < 0 ? -1 : 1;
}

/** @param {Frame} frame @param {number} speed @param {number} fall */
function afterFall(frame, speed, fall) {
  return Math.sqrt(Math.max(0, speed * speed + 2 * frame.gravity * fall));
}

/** How far the true curve may stay inside the rim. @param {Hillhop.Values} p */
function deepestSink(p) {
  return 0.9999 * Math.min(1, p.ball.radius / 10);
}

/** @param {number} x @param {number} y */
function length(x, y) {
  return Math.sqrt(x * x + y * y);
}
