// Slide and snap: the character controller of most engines. The ball moves until it hits
// something, and what is left of the move slides along that. A ball that has just lost the floor
// is snapped back down, so that it runs over a crest and does not hop down the far side.

const parameters = {
  slides: {
    value: 4,
    min: 1,
    max: 16,
    help: "The most hits in a frame. The rest of the move is lost.",
  },
  skin: { value: 0.2, min: 0.01, max: 2, help: "The gap kept from the ground, in px." },
  snap: {
    value: 4,
    min: 0,
    max: 50,
    help: "How far down it looks for a floor that it lost, in px.",
  },
  steepest: {
    value: 50,
    min: 0,
    max: 90,
    help: "The steepest floor that it snaps to, in degrees.",
  },
};

/** @typedef {Hillhop.Values<typeof parameters>} Values */

/** @type {Hillhop.Step<Hillhop.Ball, Values>} */
function step(s, held, p, ground, show) {
  const wasGrounded = s.grounded;
  s.grounded = false;
  s.vy += held ? p.gravity.dive : p.gravity.normal;

  let left = 1; // the share of the frame that is still to go
  for (let slides = 0; slides < p.script.slides && left > 0; slides++) {
    show.phase("Sweep");
    show.arrow(s.x, s.y, s.vx * left, s.vy * left, "move");
    const { share, hit } = sweep(s, s.vx * left, s.vy * left, p, ground);
    s.x += s.vx * left * share;
    s.y += s.vy * left * share;
    left *= 1 - share;
    if (!hit) break;
    show.point(hit.x, hit.y, "hit");

    show.phase("Slide");
    restOn(s, hit, p);
    show.arrow(hit.x, hit.y, s.vx * left, s.vy * left, "rest of the move");
    show.reading("Share of the frame left", left);
  }

  // One on its way up has been launched, and is let go.
  if (s.grounded || !wasGrounded || s.vy < 0) return;
  show.phase("Snap");
  show.arrow(s.x, s.y + p.ball.radius, 0, p.script.snap, "snap");
  const { share, hit } = sweep(s, 0, p.script.snap, p, ground);
  if (!hit || -hit.ny < Math.cos((p.script.steepest * Math.PI) / 180)) return;
  s.y += share * p.script.snap;
  restOn(s, hit, p);
  show.point(hit.x, hit.y, "floor");
  show.reading("Snapped down by", share * p.script.snap);
}

/**
 * The share of a move that is free, and what ends it. It tries strides of half a radius, and
 * halves the first one that overlaps the ground.
 * @param {Hillhop.Point} from @param {number} dx @param {number} dy
 * @param {Values} p @param {Hillhop.Ground} ground
 */
function sweep(from, dx, dy, p, ground) {
  /** @param {number} share */
  const overlap = (share) =>
    ground.nearest(from.x + share * dx, from.y + share * dy, p.ball.radius);
  const length = Math.hypot(dx, dy);
  const strides = Math.min(1000, Math.ceil(length / (p.ball.radius / 2)));
  for (let stride = 1; stride <= strides; stride++) {
    let hit = overlap(stride / strides);
    if (!hit) continue;
    let free = (stride - 1) / strides;
    for (let half = 0.5 / strides; half * length > p.script.skin / 4; half /= 2) {
      const nearer = overlap(free + half);
      if (nearer) hit = nearer;
      else free += half;
    }
    return { share: free, hit };
  }
  return { share: 1, hit: null };
}

/**
 * Sets the ball one skin off the ground, and keeps only its velocity along that.
 * @param {Hillhop.Ball} s @param {Hillhop.Hit} hit @param {Values} p
 */
function restOn(s, { x, y, nx, ny }, p) {
  const lacking = p.ball.radius + p.script.skin - ((s.x - x) * nx + (s.y - y) * ny);
  s.x += lacking * nx;
  s.y += lacking * ny;
  const outward = s.vx * nx + s.vy * ny;
  s.vx -= outward * nx;
  s.vy -= outward * ny;
  s.grounded = true;
}
