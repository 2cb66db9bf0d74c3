// Two sensors, as in the 16-bit Sonic games. On the ground the ball has one speed, along the
// slope. Two rays look down from its sides, and it stands on the nearer hit. "Down" turns by a
// quarter whenever the slope passes 45°, which takes it up walls and round loops.

const parameters = {
  width: { value: 0.45, min: 0, max: 1, help: "From the centre to each sensor, in radii." },
  stick: {
    value: 0.6,
    min: 0,
    max: 2,
    help: "How far below its feet it keeps the ground, in radii.",
  },
  slip: {
    value: 2.5,
    min: 0,
    max: 50,
    help: "Any slower, in px/frame, it drops off a wall or a ceiling.",
  },
};

/**
 * @typedef {Hillhop.Values<typeof parameters>} Values
 * @typedef {Hillhop.Ball & { nx: number, ny: number }} State with the normal of its ground
 */

/** @type {Hillhop.Start<State>} */
function start(p, ground) {
  const { x, vx, vy } = p.ball;
  return { x, y: ground.lift(x, p.ball.y), vx, vy, grounded: false, nx: 0, ny: -1 };
}

/** @type {Hillhop.Place<State>} */
function place(s) {
  s.grounded = false;
}

/** @type {Hillhop.Step<State, Values>} */
function step(s, held, p, ground, show) {
  const gravity = held ? p.gravity.dive : p.gravity.normal;
  // The games cap the speed, so that the sensors never start underground. Sub-steps do that here.
  const count = Math.min(
    1000,
    1 + Math.floor((Math.hypot(s.vx, s.vy) + gravity) / (p.ball.radius / 2)),
  );
  for (let i = 0; i < count; i++) {
    show.phase("Move");
    s.vy += gravity / count;
    if (s.grounded) runAlong(s, groundSpeed(s));
    show.arrow(s.x, s.y, s.vx / count, s.vy / count);
    s.x += s.vx / count;
    s.y += s.vy / count;

    const down = s.grounded ? nearestAxis(-s.nx, -s.ny) : { x: 0, y: 1 };
    const ahead = Math.sign(s.vx * down.y - s.vy * down.x);
    bump(s, ahead * down.y, -ahead * down.x, p, ground, show);
    if (!s.grounded && s.vy < 0) bump(s, 0, -1, p, ground, show);
    stand(s, down, p, ground, show);
    ground.follow(s.x, s.y);
  }
}

/**
 * Reads the two floor sensors, and stands the ball on the nearer hit.
 * @param {State} s @param {Hillhop.Point} down @param {Values} p
 * @param {Hillhop.Ground} ground @param {Hillhop.Show} show
 */
function stand(s, down, p, ground, show) {
  show.phase("Sense");
  const reach = p.ball.radius * (s.grounded ? 1 + p.script.stick : 1);
  let floor = null;
  for (const side of [-1, 1]) {
    const x = s.x + side * p.script.width * p.ball.radius * down.y;
    const y = s.y - side * p.script.width * p.ball.radius * down.x;
    show.segment(x, y, x + reach * down.x, y + reach * down.y);
    const hit = ground.ray(x, y, reach * down.x, reach * down.y);
    if (hit) show.point(hit.x, hit.y, side < 0 ? "A" : "B");
    if (hit && (!floor || hit.distance < floor.distance)) floor = hit;
  }
  // In the air it lands only on what it is moving into.
  if (!floor || (!s.grounded && s.vx * floor.nx + s.vy * floor.ny > 0)) {
    s.grounded = false;
    return;
  }

  show.phase("Stand");
  const drop = floor.distance - p.ball.radius;
  s.x += drop * down.x;
  s.y += drop * down.y;
  const before = groundSpeed(s);
  s.nx = floor.nx;
  s.ny = floor.ny;
  // A landing keeps the speed along the slope. From then on, a turn costs nothing.
  const speed = s.grounded ? before : groundSpeed(s);
  runAlong(s, speed);
  s.grounded = down.y === 1 || Math.abs(speed) >= p.script.slip;
  show.arrow(floor.x, floor.y, s.vx, s.vy, "v");
  show.reading("Moved down by", drop);
  show.reading("Ground speed", speed);
}

/**
 * Stops the ball at a wall or a ceiling that one sensor from its centre finds.
 * @param {State} s @param {number} dx @param {number} dy a unit vector, or zero
 * @param {Values} p @param {Hillhop.Ground} ground @param {Hillhop.Show} show
 */
function bump(s, dx, dy, p, ground, show) {
  if (dx === 0 && dy === 0) return;
  const wall = ground.ray(s.x, s.y, dx * p.ball.radius, dy * p.ball.radius);
  if (!wall) return;
  show.phase("Bump");
  show.segment(s.x, s.y, wall.x, wall.y);
  show.point(wall.x, wall.y, "wall");
  s.x -= (p.ball.radius - wall.distance) * dx;
  s.y -= (p.ball.radius - wall.distance) * dy;
  if (dx !== 0 || s.grounded) s.vx = 0;
  if (dy !== 0 || s.grounded) s.vy = 0;
}

/** The velocity along the ground. @param {State} s */
function groundSpeed(s) {
  return s.vy * s.nx - s.vx * s.ny;
}

/** @param {State} s @param {number} speed */
function runAlong(s, speed) {
  s.vx = -speed * s.ny;
  s.vy = speed * s.nx;
}

/** @param {number} x @param {number} y */
function nearestAxis(x, y) {
  return Math.abs(y) >= Math.abs(x) ? { x: 0, y: Math.sign(y) } : { x: Math.sign(x), y: 0 };
}
