const parameters = { bounce: { value: 0.5, min: 0, max: 1, help: "The share of speed kept." } };

/** @type {Hillhop.Start} */
function start(p) {
    return { x: p.ball.x, y: p.ball.y, vx: p.ball.vx, vy: p.ball.vy };
}

/** @type {Hillhop.Step<Hillhop.Ball, Hillhop.Values<typeof parameters>>} */
function step(s, held, p, ground, show) {
    show.phase("Move");
    s.vy += held ? p.gravity.dive : p.gravity.normal;
    s.x += s.vx;
    s.y += s.vy;

    const near = ground.nearest(s.x, s.y, p.ball.radius);
    if (!near) return;
    show.phase("Push out");
    const depth = p.ball.radius - near.distance;
    const into = Math.min(0, s.vx * near.nx + s.vy * near.ny);
    show.point(near.x, near.y, "N");
    show.arrow(s.x, s.y, depth * near.nx, depth * near.ny);
    show.reading("Depth", depth);
    s.x += depth * near.nx;
    s.y += depth * near.ny;
    s.vx -= (1 + p.script.bounce) * into * near.nx;
    s.vy -= (1 + p.script.bounce) * into * near.ny;
}
