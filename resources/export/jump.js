/* global values */
const p = values;

/** @returns {Jump.State} */
function start() {
  /** @type {Jump.State} */
  const s = {
    frame: 0, state: "ready", x: 0, y: 0, height: 0, angle: 0, held: 0, score: 0, outcome: null,
    events: [], course: firstCourse(), flight: null, heldFrames: 0, awaitsRelease: false,
  };
  const { direction, distance, offset } = p.jump;
  if (distance > 0) {
    takeOff(s, toScreen(direction === "right" ? { x: distance, y: offset } : { x: offset, y: distance }));
  }
  return s;
}

/** @param {Jump.State} s @param {boolean} held */
function step(s, held) {
  const pressed = held && !s.held;
  s.frame++;
  s.held = held ? 1 : 0;
  s.events = [];
  if (!held) s.awaitsRelease = false;
  if (s.state === "ready" && held && !s.awaitsRelease) {
    Object.assign(s, { state: "charging", heldFrames: 1, flight: null, outcome: null });
  } else if (s.state === "charging" && held) {
    s.heldFrames++;
  } else if (s.state === "charging") {
    takeOff(s, aim(s));
  } else if (s.state === "over" && pressed) {
    // This press only puts the piece back.
    Object.assign(s, s.course.centres[1], { state: "ready", height: 0, angle: 0, score: 0 });
    Object.assign(s, { flight: null, outcome: null, awaitsRelease: true });
  }
  if (s.flight && s.state === "flying") fly(s, s.flight);
  else if (s.flight && s.state === "falling") fall(s, s.flight);
}

/** Where the charge takes the piece, on the line to the target's centre. @param {Jump.State} s */
function aim(s) {
  const way = minus(s.course.centres[0], s);
  const reach = Math.min(s.heldFrames * p.jump.rate, p.jump.max);
  return along(s, way, reach / groundLength(way));
}

/** @param {Jump.State} s @param {Jump.Point} to */
function takeOff(s, to) {
  s.flight = { from: { x: s.x, y: s.y }, to, frames: 0, fallMillis: 0 };
  s.state = "flying";
  s.events.push("takeoff");
}

/** @param {Jump.State} s @param {Jump.Flight} flight */
function fly(s, flight) {
  const share = ++flight.frames / p.jump.flight_frames;
  Object.assign(s, along(flight.from, minus(flight.to, flight.from), share));
  s.height = 4 * p.jump.height * share * (1 - share);
  const somersault = s.course.direction === "right" ? 360 : -360;
  s.angle = share < 1 ? somersault * share * share * (3 - 2 * share) : 0;
  if (share < 1) return;
  s.outcome = judge(s, s.x, s.y);
  s.events.push(s.outcome);
  s.state = s.outcome === "drop" || s.outcome === "stay" ? "ready" : "falling";
  if (s.outcome !== "drop") return;
  s.score++;
  extend(s.course);
}

/** @param {Jump.State} s @param {Jump.Flight} flight */
function fall(s, flight) {
  const topples = !s.outcome?.endsWith("-drop");
  const side = s.outcome === "right" || s.outcome === "top" ? "far" : "near";
  flight.fallMillis += p.frame_ms;
  const share = Math.min(1, flight.fallMillis / p.topple[topples ? `${side}_ms` : "drop_ms"]);
  const sense = s.outcome === "right" || s.outcome === "bottom" ? 1 : -1;
  if (topples) s.angle = sense * p.topple[`${side}_angle`] * share * share;
  else s.height = -p.box.height * share * share;
  if (share === 1) s.state = "over";
}

/**
 * The outcome of landing at (x, y) on the way to the present target.
 * @param {Jump.State} s @param {number} x @param {number} y
 * @returns {Jump.Outcome}
 */
function judge(s, x, y) {
  const [target, own] = boxes(s);
  const way = s.course.direction;
  const lengthOf = (/** @type {Jump.Box} */ box) => sizeOf(box.corners)[way === "right" ? "x" : "y"];
  // The two boxes part at the middle of the gap between their edges.
  const biased = along({ x, y }, AXES[way], (lengthOf(target) - lengthOf(own)) / 4);
  const apart = (/** @type {Jump.Box} */ box) => groundLength(minus(biased, box.centre));
  const box = apart(target) <= apart(own) + TIE ? target : own;

  const beyond = EDGES.map((_, edge) => distanceBeyond(box.corners, edge, { x, y }));
  if (beyond.every((distance) => distance <= TIE)) return box === target ? "drop" : "stay";
  const [far, near] = way === "right" ? [0, 2] : [3, 1];
  const edge = Math.abs(beyond[far]) < Math.abs(beyond[near]) - TIE ? far : near;
  return Math.abs(beyond[edge]) < p.piece.radius - TIE ? EDGES[edge] : `${EDGES[edge]}-drop`;
}

/** The target, the box that the piece is on, then up to six before that. @param {Jump.State} s */
function boxes(s) {
  return boxesOf(s.course);
}

// ---- Geometry ----

// Points are on screen. The ground's axes run up to the right and up to the left.
const COS30 = Math.sqrt(3) / 2;
const AXES = { right: { x: COS30, y: -0.5 }, left: { x: -COS30, y: -0.5 } };
/** Edge n runs from corner n to the next. The corners are top, right, bottom and left. */
const EDGES = /** @type {const} */ (["right", "bottom", "left", "top"]);
/** Distances this close count as equal. */
const TIE = 1e-9;

/** @type {(a: Jump.Point, b: Jump.Point) => Jump.Point} */
const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });
/** @type {(from: Jump.Point, way: Jump.Point, times: number) => Jump.Point} */
const along = (from, way, times) => ({ x: from.x + times * way.x, y: from.y + times * way.y });
/** @type {(point: Jump.Point) => Jump.Point} */
const toGround = ({ x, y }) => ({ x: x / (2 * COS30) - y, y: -x / (2 * COS30) - y });
/** @type {(point: Jump.Point) => Jump.Point} */
const toScreen = ({ x, y }) => ({ x: (x - y) * COS30, y: -(x + y) / 2 });
/** @type {(way: Jump.Point) => number} */
const groundLength = (way) => Math.hypot(toGround(way).x, toGround(way).y);

/** A top's length and width, on the ground. @param {Jump.Point[]} corners */
function sizeOf(corners) {
  const span = (/** @type {number[]} */ values) => Math.max(...values) - Math.min(...values);
  const ground = corners.map(toGround);
  return { x: span(ground.map(({ x }) => x)), y: span(ground.map(({ y }) => y)) };
}

/** From an edge's line; negative inside. @param {Jump.Point[]} corners @param {number} edge @param {Jump.Point} point */
function distanceBeyond(corners, edge, point) {
  const side = minus(corners[(edge + 1) % 4], corners[edge]);
  const away = minus(point, corners[edge]);
  return (side.y * away.x - side.x * away.y) / Math.hypot(side.x, side.y);
}

/** Whether two tops overlap or touch. @param {Jump.Point[]} a @param {Jump.Point[]} b */
function touch(a, b) {
  const parts = (/** @type {Jump.Point[]} */ fixed, /** @type {Jump.Point[]} */ other) =>
    EDGES.some((_, edge) => other.every((corner) => distanceBeyond(fixed, edge, corner) > TIE));
  return !parts(a, b) && !parts(b, a);
}

/**
 * How far `b` must move along `way` to be clear of `a`.
 * @param {Jump.Point[]} a @param {Jump.Point[]} b @param {Jump.Point} way
 */
function separation(a, b, way) {
  /** @type {(fixed: Jump.Point[], moving: Jump.Point[], sign: number) => number[]} */
  const toClear = (fixed, moving, sign) =>
    EDGES.map((_, edge) => {
      const depth = Math.max(0, ...moving.map((corner) => -distanceBeyond(fixed, edge, corner)));
      const rate = distanceBeyond(fixed, edge, along(fixed[edge], way, sign));
      return rate > TIE ? depth / rate : Infinity;
    });
  return Math.min(...toClear(a, b, 1), ...toClear(b, a, -1));
}

// ---- The course: boxes are listed, or else generated from the seed ----

const { seed, gap_min, gap_max, shrink, size_min } = p.course;
const gaps = randomTable(seed, 0);
const turns = randomTable(seed, 1);
const listed = (/** @type {number} */ number) => p.course.boxes[number - 2] ?? {};
const [u, v] = [p.box.length / 2, p.box.width / 2];
const rectangle = [{ x: u, y: v }, { x: u, y: -v }, { x: -u, y: -v }, { x: -u, y: v }];
const region = p.box.region.length > 0 ? p.box.region : rectangle.map(toScreen);
const full = sizeOf(region);

/** The start box is number 0. @param {number} number @param {Jump.Point} centre */
function boxAt(number, centre) {
  const share = (1 - shrink) ** Math.max(0, number - 1);
  const shrunk = (/** @type {number} */ size) => Math.max(size * share, Math.min(size, size_min));
  const { length = shrunk(full.x), width = shrunk(full.y) } = listed(number);
  const corners = region
    .map(toGround)
    .map(({ x, y }) => along(centre, toScreen({ x: (x * length) / full.x, y: (y * width) / full.y }), 1));
  return { number, centre: { ...centre }, corners, height: p.box.height };
}

/** @param {Jump.Course} course */
const boxesOf = ({ centres, target }) => centres.map((centre, age) => boxAt(target - age, centre));

/** A gap from the seed. It grows where boxes would touch. @param {Jump.Course} course */
function generatedGap(course) {
  const standing = boxesOf(course);
  const topAt = (/** @type {number} */ gap) =>
    boxAt(course.target + 1, along(course.centres[0], AXES[course.direction], gap)).corners;
  let gap = gap_min + gaps(course.target) * (gap_max - gap_min);
  const touching = separation(standing[0].corners, topAt(0), AXES[course.direction]);
  if (gap <= touching + TIE) gap = touching + 10;
  while (standing.some((box) => touch(box.corners, topAt(gap)))) gap += 10;
  return gap;
}

/** Adds the next box. @param {Jump.Course} course */
function extend(course) {
  if (course.target - course.lastTurn > Math.floor(3 * turns(course.lastTurn))) {
    course.generated = course.generated === "right" ? "left" : "right";
    course.lastTurn = course.target;
  }
  const entry = listed(course.target + 1);
  course.direction = entry.direction ?? course.generated;
  const centre = along(course.centres[0], AXES[course.direction], entry.gap ?? generatedGap(course));
  course.centres = [centre, ...course.centres.slice(0, 7)];
  course.target++;
}

/** @returns {Jump.Course} */
function firstCourse() {
  const { direction, gap } = p.jump;
  const origin = { x: 0, y: 0 };
  const centres = [along(origin, AXES[direction], gap), origin];
  return { target: 1, centres, direction, generated: direction, lastTurn: 0 };
}
