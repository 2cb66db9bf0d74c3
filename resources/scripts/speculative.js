// Speculative contacts: the ground is found before the ball gets there. Each contact is a straight
// line, and the ball loses just the speed that would carry it across that line in this frame. So
// nothing is swept, but a line goes on where the ground curves away, and can stop a near miss.

const parameters = {
  passes: { value: 4, min: 1, max: 16, help: "How often the solver goes over the contacts." },
  recovery: {
    value: 0.2,
    min: 0,
    max: 1,
    help: "The share of an overlap that is undone in a frame.",
  },
};

/** @type {Hillhop.Step<Hillhop.Ball, Hillhop.Values<typeof parameters>>} */
function step(s, held, p, ground, show) {
  show.phase("Look ahead");
  s.vy += held ? p.gravity.dive : p.gravity.normal;
  show.arrow(s.x, s.y, s.vx, s.vy, "v");

  // One contact is with the ground nearest to the ball, and one with that nearest to its goal.
  const reach = Math.min(10000, p.ball.radius + Math.hypot(s.vx, s.vy));
  const found = [
    ground.nearest(s.x, s.y, reach),
    ground.nearest(s.x + s.vx, s.y + s.vy, p.ball.radius),
  ];
  const contacts = [];
  // In Qt's engine, `for...of` costs several times as much as counting.
  for (let i = 0; i < found.length; i++) {
    const near = found[i];
    if (!near) continue;
    const { x, y, nx, ny } = near;
    const ahead = (s.x - x) * nx + (s.y - y) * ny;
    if (ahead <= 0 && near !== found[0]) continue; // It is the far side of something.
    contacts.push({ x, y, nx, ny, gap: ahead - p.ball.radius, impulse: 0 });
    show.point(x, y, near === found[0] ? "now" : "next");
    show.segment(x + reach * ny, y - reach * nx, x - reach * ny, y + reach * nx);
    show.reading("Gap", ahead - p.ball.radius);
  }

  for (let pass = 0; pass < p.script.passes; pass++) {
    for (let i = 0; i < contacts.length; i++) {
      const contact = contacts[i];
      const allowed = contact.gap > 0 ? contact.gap : p.script.recovery * contact.gap;
      const excess = -(s.vx * contact.nx + s.vy * contact.ny) - allowed;
      // A later pass may take back what an earlier one gave, but ground never pulls.
      const change = Math.max(excess, -contact.impulse);
      contact.impulse += change;
      s.vx += change * contact.nx;
      s.vy += change * contact.ny;
    }
  }
  const pushing = contacts.filter((contact) => contact.impulse > 0);
  s.grounded = pushing.length > 0;
  if (s.grounded) show.phase("Solve");
  for (let i = 0; i < pushing.length; i++) {
    const { x, y, nx, ny, impulse } = pushing[i];
    show.arrow(x, y, impulse * nx, impulse * ny);
    show.reading("Speed taken", impulse);
  }

  show.phase("Move");
  show.arrow(s.x, s.y, s.vx, s.vy, "v");
  s.x += s.vx;
  s.y += s.vy;
}
