// Verlet: the ball has no velocity of its own, only a position and the one before. It repeats its
// last move, and is then pushed out of the ground. The push becomes part of that move, so the
// ball slides with no rule for it. Ropes, cloth and ragdolls are made this way.

const parameters = {
  passes: {
    value: 2,
    min: 1,
    max: 16,
    help: "The most pushes in a frame. A sharp valley needs several.",
  },
  damping: { value: 0, min: 0, max: 1, help: "The share of its move that is lost in each frame." },
};

/** @typedef {Hillhop.Ball & { lastX: number, lastY: number }} State */

/** @type {Hillhop.Start<State>} */
function start(p, ground) {
  const { x, vx, vy } = p.ball;
  const y = ground.lift(x, p.ball.y);
  return { x, y, vx, vy, grounded: false, lastX: x - vx, lastY: y - vy };
}

/** @type {Hillhop.Place<State>} */
function place(s) {
  s.lastX = s.x - s.vx;
  s.lastY = s.y - s.vy;
}

/** @type {Hillhop.Step<State, Hillhop.Values<typeof parameters>>} */
function step(s, held, p, ground, show) {
  show.phase("Repeat");
  const gravity = held ? p.gravity.dive : p.gravity.normal;
  const dx = (s.x - s.lastX) * (1 - p.script.damping);
  const dy = (s.y - s.lastY) * (1 - p.script.damping) + gravity;
  show.segment(s.lastX, s.lastY, s.x, s.y, "last move");
  show.arrow(s.x, s.y, dx, dy);
  s.lastX = s.x;
  s.lastY = s.y;
  s.x += dx;
  s.y += dy;

  // It cannot be deeper than it has moved. It can be through a thin rail, though.
  const reach = Math.min(10000, p.ball.radius + Math.hypot(dx, dy));
  s.grounded = false;
  for (let pass = 0; pass < p.script.passes; pass++) {
    const near = ground.nearest(s.x, s.y, reach);
    const depth = near ? p.ball.radius - near.distance : 0;
    if (!near || depth < 1e-6) break;
    show.phase("Push out");
    show.point(near.x, near.y, "N");
    show.arrow(
      near.x - depth * near.nx,
      near.y - depth * near.ny,
      depth * near.nx,
      depth * near.ny,
    );
    show.reading("Depth", depth);
    s.x += depth * near.nx;
    s.y += depth * near.ny;
    s.grounded = true;
  }

  // These are only reported. No rule above reads them.
  s.vx = s.x - s.lastX;
  s.vy = s.y - s.lastY;
  if (!s.grounded) return;
  show.phase("Result");
  show.arrow(s.lastX, s.lastY, s.vx, s.vy, "v");
}
