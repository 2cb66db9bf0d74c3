/**
 * What a step can ask of rails and bodies. On straight paths it rounds and breaks ties just as
 * Hillhop does, since in a level of tiles a ball is often exactly a radius from two walls.
 * @implements {Hillhop.Ground}
 */
class PathGround {
  /** @param {Exported.Polyline[]} lines @param {Hillhop.Values} p */
  constructor(lines, p) {
    this.edges = lines.flatMap(edgesOf);
    this.tree = boxAround(this.edges.map((edge, index) => ({ ...boxOf(edge), index })));
    this.radius = p.ball.radius;
    this.goesLeft = p.ball.vx < 0;
    this.spacing = Math.min(p.terrain.spacing, this.radius / 2);
    /** @type {Exported.Crossings | null} */
    this.crossings = null;
  }

  /** @param {(string | null)[]} names @param {number[][]} coats a station, and the name from there on */
  coat(names, coats) {
    let next = 0;
    for (const edge of this.edges) {
      while (next < coats.length && coats[next][0] < (edge.a[2] + edge.b[2]) / 2) next++;
      edge.surface = names[coats[next - 1][1]];
    }
  }

  /** @param {number} x */
  height(x) {
    let top = Infinity;
    for (const edge of this.edgesIn(x, -Infinity, x, Infinity))
      top = Math.min(top, heightOn(edge, x));
    return top;
  }

  /** @param {number} x @param {number} y */
  nearest(x, y, reach = 1000) {
    const foot = this.nearestFoot(x, y, reach, this.meets(x, y));
    if (!foot) return null;
    const distance = this.contains(x, y) ? -foot.distance : foot.distance;
    const { ux, uy } = foot.edge;
    const [nx, ny] =
      foot.distance > 1e-9
        ? [(x - foot.x) / distance, (y - foot.y) / distance]
        : [Math.sign(ux) * uy, -Math.abs(ux)];
    return { x: foot.x, y: foot.y, nx, ny, distance, surface: foot.edge.surface };
  }

  /** @param {number} x @param {number} y @param {number} dx @param {number} dy */
  ray(x, y, dx, dy) {
    let first = null;
    const [left, top] = [Math.min(x, x + dx), Math.min(y, y + dy)];
    for (const { a, b, ux, uy, line, surface } of this.edgesIn(
      left,
      top,
      Math.max(x, x + dx),
      Math.max(y, y + dy),
    )) {
      const sideA = (a[0] - x) * dy - (a[1] - y) * dx;
      const sideB = (b[0] - x) * dy - (b[1] - y) * dx;
      if (sideA === sideB || sideA * sideB > 0) continue;
      const across = dx * uy - dy * ux;
      const share = ((a[0] - x) * uy - (a[1] - y) * ux) / across;
      const distance = share * Math.hypot(dx, dy);
      if (!(share >= 0 && share <= 1) || (first && distance >= first.distance)) continue;
      if (this.crossings?.ignores(a[2] + ((b[2] - a[2]) * sideA) / (sideA - sideB))) continue;
      const side = -Math.sign(across);
      const [nx, ny] = [side * uy, -side * ux];
      if (faces(line, nx, ny)) first = { x: x + share * dx, y: y + share * dy, nx, ny, distance, surface };
    }
    return first;
  }

  /** @param {number} x @param {number} y */
  samples(x, y, reach = this.radius) {
    const samples = [];
    for (const { a, b, ux, uy } of this.edgesIn(x - reach, y - reach, x + reach, y + reach)) {
      const level = a[2] + (x - a[0]) * ux + (y - a[1]) * uy;
      const end = Math.min(b[2], level + reach + 1);
      for (
        let i = Math.ceil(Math.max(a[2], level - reach - 1) / this.spacing);
        i * this.spacing < end;
        i++
      ) {
        const sample = this.pointAt(i * this.spacing);
        if (Math.hypot(sample.x - x, sample.y - y) <= reach) samples.push(sample);
      }
    }
    return samples;
  }

  /**
   * A run that reaches a corner or an end has no fair midpoint, so the nearest point stands in.
   * @param {number} x @param {number} y
   */
  chord(x, y) {
    const foot = this.nearestFoot(x, y, this.radius, this.meets(x, y), this.goesLeft);
    if (!foot) return null;
    const single = { ax: foot.x, ay: foot.y, bx: foot.x, by: foot.y, count: 1 };
    const from = Math.max(foot.edge.cornerless[0], foot.station - 2 * this.radius);
    const to = Math.min(foot.edge.cornerless[1], foot.station + 2 * this.radius);
    /** @type {Hillhop.Point[]} */
    const run = [];
    for (const way of [-1, 1]) {
      for (let i = Math.floor(foot.station / this.spacing) + Math.max(0, way); ; i += way) {
        if (i * this.spacing < from || i * this.spacing > to) return single;
        const sample = this.pointAt(i * this.spacing);
        if ((sample.x - x) ** 2 + (sample.y - y) ** 2 > this.radius ** 2) break;
        run.splice(way < 0 ? 0 : run.length, 0, sample);
      }
    }
    if (run.length < 2) return single;
    let [a, b] = [run[0], run[run.length - 1]];
    const side = (b.x - a.x) * (y - foot.y) - (b.y - a.y) * (x - foot.x);
    if (side > 0) [a, b] = [b, a];
    const isAlong = Math.abs(side) / Math.hypot(b.x - a.x, b.y - a.y) > foot.distance / 2;
    return isAlong ? { ax: a.x, ay: a.y, bx: b.x, by: b.y, count: run.length } : single;
  }

  /** @param {number} x @param {number} y */
  lift(x, y) {
    /** @param {number} level */
    const depth = (level) => {
      const apart = this.nearestFoot(x, level, Infinity, ({ edge }) => !edge.line.gate)?.distance ?? Infinity;
      return this.radius - (this.contains(x, level) ? -apart : apart);
    };
    if (depth(y) <= 1e-9) return y;
    // A rise by the depth cannot pass over a clear place, but beside a wall it would only creep.
    for (let least = 1e-3 * this.radius; ; least *= 1.1) {
      const next = y - Math.max(least, depth(y));
      if (depth(next) <= 0) return bisect((level) => depth(level) > 0, next, y);
      y = next;
    }
  }

  /** @param {number} x @param {number} y */
  follow(x, y) {
    this.crossings?.follow(x, y);
  }

  /**
   * Which points a ball at (x, y) meets: none that it passes beside, or may pass through.
   * @param {number} x @param {number} y @returns {(foot: Exported.Foot) => boolean}
   */
  meets(x, y) {
    return (foot) =>
      !this.crossings?.ignores(foot.station) && faces(foot.edge.line, x - foot.x, y - foot.y);
  }

  /**
   * The gates that a ball at (x, y) is within `reach` of, or inside.
   * @param {number} x @param {number} y @param {number} reach
   * @param {(foot: Exported.Foot) => boolean} counts
   */
  gatesAt(x, y, reach, counts = () => true) {
    /** @type {number[]} */
    const gates = [];
    for (const edge of this.edgesIn(x - reach, -Infinity, x + reach, y + reach)) {
      const id = edge.line.gate?.id;
      if (id === undefined || gates.includes(id)) continue;
      const foot = footOn(edge, x, y);
      const isNear = foot && foot.distance <= reach && counts(foot);
      if (isNear || (edge.line.body !== null && this.contains(x, y, id))) gates.push(id);
    }
    return gates;
  }

  /**
   * The nearest point that is nearer than the path on either side of it.
   * @param {number} x @param {number} y @param {number} reach
   * @param {(foot: Exported.Foot) => boolean} counts
   * @param {boolean} keepsFirst of two that are equally near
   * @returns {Exported.Foot | null}
   */
  nearestFoot(x, y, reach, counts = ({ station }) => !this.crossings?.ignores(station), keepsFirst = false) {
    let best = null;
    for (const boxes = [this.tree]; boxes.length > 0;) {
      const box = /** @type {Exported.Box} */ (boxes.pop());
      if (squaredDistance(box, x, y) > reach * reach) continue;
      if (!box.edge) {
        const [one, other] = box.halves;
        if (squaredDistance(other, x, y) < squaredDistance(one, x, y)) boxes.push(one, other);
        else boxes.push(other, one);
        continue;
      }
      const foot = footOn(box.edge, x, y);
      if (!foot || foot.distance > reach || !counts(foot)) continue;
      if (!(best && keepsFirst && foot.distance === reach)) [best, reach] = [foot, foot.distance];
    }
    return best;
  }

  /**
   * Whether the point is in a solid body, or in one of this gate. Within one path, even-odd holds.
   * @param {number} x @param {number} y @param {number} [gate]
   */
  contains(x, y, gate) {
    const odd = new Set();
    for (const edge of this.edgesIn(x, -Infinity, x, y)) {
      if (edge.line.gate?.id !== gate) continue;
      const { body } = edge.line;
      const isCrossed = edge.a[0] <= x !== edge.b[0] <= x && heightOn(edge, x) < y;
      if (body !== null && isCrossed && !odd.delete(body)) odd.add(body);
    }
    return odd.size > 0;
  }

  /**
   * @param {number} left @param {number} top @param {number} right @param {number} bottom
   * @returns {Exported.Edge[]}
   */
  edgesIn(left, top, right, bottom, box = this.tree) {
    if (box.left > right || box.right < left || box.top > bottom || box.bottom < top) return [];
    return box.edge
      ? [box.edge]
      : box.halves.flatMap((half) => this.edgesIn(left, top, right, bottom, half));
  }

  /** @param {number} station */
  edgeAt(station) {
    let first = 0;
    for (let end = this.edges.length; end - first > 1;) {
      const middle = (first + end) >> 1;
      if (this.edges[middle].a[2] <= station) first = middle;
      else end = middle;
    }
    return this.edges[first];
  }

  /** @param {number} station */
  pointAt(station) {
    const edge = this.edgeAt(station);
    return pointOn(edge, (station - edge.a[2]) / edge.size);
  }
}

/**
 * Whether a ball meets the side of a line that faces (x, y). A one-way line has only one such side.
 * @param {Exported.Polyline} line @param {number} x @param {number} y
 */
function faces({ gate }, x, y) {
  return !gate || gate.x * x + gate.y * y > 1e-9 * lengthOf(x, y);
}

/** @param {Exported.Polyline} line */
function edgesOf(line) {
  const edges = line.vertices.slice(1).map((b, i) => {
    const a = line.vertices[i];
    const length = lengthOf(b[0] - a[0], b[1] - a[1]);
    // Along a curve, stations are not quite distances.
    const size = a[2] + length === b[2] ? length : b[2] - a[2];
    const [ux, uy] = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
    return /** @type {Exported.Edge} */ ({
      a,
      b,
      ux,
      uy,
      length,
      size,
      line,
      surface: null,
      before: null,
      after: null,
      cornerless: [a[2], b[2]],
    });
  });
  edges.forEach((edge, i) => {
    if (i === 0 && line.body === null) return;
    const before = edges[(i > 0 ? i : edges.length) - 1];
    edge.before = before;
    before.after = edge;
    // A turn of over 20° is a corner.
    if (i === 0 || before.ux * edge.ux + before.uy * edge.uy <= 0.94) return;
    edge.cornerless = before.cornerless;
    edge.cornerless[1] = edge.b[2];
  });
  return edges;
}

/** @param {Exported.Edge} edge @returns {Exported.Box} */
function boxOf(edge) {
  const { a, b } = edge;
  const [left, right] = [Math.min(a[0], b[0]), Math.max(a[0], b[0])];
  return { left, right, top: Math.min(a[1], b[1]), bottom: Math.max(a[1], b[1]), halves: [], edge };
}

/**
 * Halves the boxes along the axis on which their middles spread most.
 * @param {(Exported.Box & { index: number })[]} boxes @returns {Exported.Box}
 */
function boxAround(boxes) {
  if (boxes.length === 1) return boxes[0];
  /** @type {((box: Exported.Box) => number)[]} */
  const middles = [(box) => (box.left + box.right) / 2, (box) => (box.top + box.bottom) / 2];
  const [width, height] = middles
    .map((of) => boxes.map(of))
    .map((all) => all.reduce((a, b) => Math.max(a, b)) - all.reduce((a, b) => Math.min(a, b)));
  const middleOf = middles[width >= height ? 0 : 1];
  boxes.sort((a, b) => middleOf(a) - middleOf(b) || a.index - b.index);
  const half = boxes.length >> 1;
  const [one, other] = [boxes.slice(0, half), boxes.slice(half)].map(boxAround);
  return {
    left: Math.min(one.left, other.left),
    right: Math.max(one.right, other.right),
    top: Math.min(one.top, other.top),
    bottom: Math.max(one.bottom, other.bottom),
    halves: [one, other],
    edge: null,
  };
}

/** @param {Exported.Box} box @param {number} x @param {number} y */
function squaredDistance(box, x, y) {
  const dx = Math.max(box.left - x, 0, x - box.right);
  const dy = Math.max(box.top - y, 0, y - box.bottom);
  return dx * dx + dy * dy;
}

/** `Math.hypot` rounds otherwise. @param {number} x @param {number} y */
function lengthOf(x, y) {
  return Math.sqrt(x * x + y * y);
}

/** @param {Exported.Edge} edge @param {number} share of the way, kept within 0 to 1 */
function pointOn({ a, b }, share) {
  if (share <= 0) return { x: a[0], y: a[1] };
  if (share >= 1) return { x: b[0], y: b[1] };
  return { x: a[0] + (b[0] - a[0]) * share, y: a[1] + (b[1] - a[1]) * share };
}

/**
 * @param {Exported.Edge} edge @param {number} x @param {number} y
 * @returns {Exported.Foot | null}
 */
function footOn(edge, x, y) {
  const { a, b, before, after } = edge;
  /** How fast the distance grows. @param {number[]} at @param {Exported.Edge} along */
  const pull = (at, along) => (at[0] - x) * along.ux + (at[1] - y) * along.uy;
  const [atA, atB] = [pull(a, edge), pull(b, edge)];
  if ((atA >= 0 && before && pull(a, before) >= 0) || (atB < 0 && after)) return null;
  const along = (x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1]);
  const inside = Math.min(Math.max(along / (edge.length * edge.length), 0), 1);
  const share = atA >= 0 ? 0 : atB < 0 ? 1 : inside;
  const foot = pointOn(edge, share);
  const distance = lengthOf(foot.x - x, foot.y - y);
  return { x: foot.x, y: foot.y, distance, station: a[2] + share * edge.size, edge };
}

/** @param {Exported.Edge} edge @param {number} x */
function heightOn({ a, b }, x) {
  return a[0] === b[0] ? Math.min(a[1], b[1]) : a[1] + ((x - a[0]) / (b[0] - a[0])) * (b[1] - a[1]);
}
