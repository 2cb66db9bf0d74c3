/** What a step can ask of ground that has one height for each x. @implements {Hillhop.Ground} */
class HeightGround {
  /** @param {Exported.Pieces} pieces @param {Hillhop.Values} p */
  constructor(pieces, p) {
    this.pieces = pieces;
    this.radius = p.ball.radius;
    this.spacing = p.terrain.spacing;
    this.runsRight = p.ball.vx >= 0;
  }

  /** @param {number} x */
  height(x) {
    return this.pieces.piece(this.pieces.indexAt(x))?.at(x).y ?? Infinity;
  }

  /** @param {number} x @param {number} y */
  nearest(x, y, reach = 1000) {
    const above = this.height(x) - y;
    const foot = nearestFoot(this.pieces, x, y, Math.min(reach, Math.abs(above) + 1e-6));
    if (!foot || foot.distance > reach) return null;
    // So near the ground, the way to the foot is mostly rounding.
    const isOn = foot.distance < 1e-9;
    const size = isOn ? Math.hypot(foot.slope, 1) : above < 0 ? -foot.distance : foot.distance;
    const [nx, ny] = isOn ? [foot.slope, -1] : [x - foot.x, y - foot.y];
    const distance = above < 0 ? -foot.distance : foot.distance;
    return { x: foot.x, y: foot.y, nx: nx / size, ny: ny / size, distance, surface: null };
  }

  /** @param {number} x @param {number} y @param {number} dx @param {number} dy */
  ray(x, y, dx, dy) {
    const length = Math.hypot(dx, dy);
    const above = this.height(x) - y;
    const startsOn = Math.abs(above) < 1e-9;
    const way = dx < 0 ? -1 : 1;
    const last = this.pieces.indexAt(x + dx);
    if (length === 0) return null;
    for (let index = this.pieces.indexAt(x); way * index <= way * last; index += way) {
      const piece = this.pieces.piece(index);
      if (!piece) continue;
      /** @param {number} share */
      const gap = (share) => (piece.at(x + share * dx).y - (y + share * dy)) * Math.sign(above);
      const ends = dx === 0 ? [0, 1] : [(piece.from - x) / dx, (piece.to - x) / dx];
      const [from, to] = [Math.max(0, Math.min(...ends)), Math.min(1, Math.max(...ends))];
      const share = startsOn ? 0 : firstZero(gap, from, to, piece.bend * dx * dx, 0.01 / length);
      if (share === null) continue;
      const { slope } = piece.at(x + share * dx);
      const size = Math.hypot(slope, 1) * (slope * dx > dy ? -1 : 1);
      const distance = share * length;
      const [nx, ny] = [slope / size, -1 / size];
      return { x: x + share * dx, y: y + share * dy, nx, ny, distance, surface: null };
    }
    return null;
  }

  /** @param {number} x @param {number} y */
  samples(x, y, reach = this.radius) {
    return this.samplesAround(x, y, reach).filter(
      (sample) => apartSquared(sample, x, y) <= reach * reach,
    );
  }

  /** @param {number} x @param {number} y */
  chord(x, y) {
    /** @type {Hillhop.Chord | null} */
    let deepest = null;
    let run = null;
    let least = Infinity;
    for (const sample of this.samplesAround(x, y, this.radius)) {
      const apart = apartSquared(sample, x, y);
      if (apart > this.radius * this.radius) {
        run = null;
        continue;
      }
      run = run ?? { ax: sample.x, ay: sample.y, bx: 0, by: 0, count: 0 };
      run.bx = sample.x;
      run.by = sample.y;
      run.count++;
      // Of equally deep runs, the one further on counts.
      if (apart < least || (apart === least && this.runsRight)) [deepest, least] = [run, apart];
    }
    return deepest;
  }

  /** @param {number} x @param {number} y */
  lift(x, y) {
    /** @param {number} level */
    const isBuried = (level) =>
      (this.nearest(x, level, this.radius)?.distance ?? Infinity) < this.radius;
    const lowest = Math.min(y, this.height(x) - this.radius);
    if (!isBuried(lowest)) return lowest;
    let rise = this.radius;
    while (isBuried(lowest - rise)) rise *= 2;
    return Math.floor(bisect(isBuried, lowest - rise, lowest) * 2 ** 32) / 2 ** 32;
  }

  /** Such ground never crosses itself. */
  follow() {}

  /**
   * The samples over x ± reach: one at each multiple of the spacing, and more wherever two are over
   * half a radius apart.
   * @param {number} x @param {number} y @param {number} reach
   */
  samplesAround(x, y, reach) {
    /** @type {Hillhop.Point[]} */
    const samples = [];
    /** @param {number} at */
    const sampleAt = (at) => ({ x: at, y: Math.min(this.height(at), 1e30) });
    /** @param {Hillhop.Point} left @param {Hillhop.Point} right */
    const addBetween = (left, right) => {
      const at = (left.x + right.x) / 2;
      if (apartSquared(left, right.x, right.y) <= this.radius ** 2 / 4) return;
      if (at === left.x || at === right.x || right.x < x - reach || left.x > x + reach) return;
      // A cliff holds countless samples, and only those level with the ball matter.
      const isAside =
        Math.min(left.y, right.y) > y + reach || Math.max(left.y, right.y) < y - reach;
      if (isAside && Math.abs(right.y - left.y) > 4 * this.radius) return;
      const middle = sampleAt(at);
      addBetween(left, middle);
      samples.push(middle);
      addBetween(middle, right);
    };
    if (!(Math.abs(x) < 1e13)) return samples;
    const last = Math.floor((x + reach) / this.spacing) + 1;
    for (let i = Math.floor((x - reach) / this.spacing); i <= last; i++) {
      const sample = sampleAt(i * this.spacing);
      if (samples.length > 0) addBetween(samples[samples.length - 1], sample);
      samples.push(sample);
    }
    return samples;
  }
}

/** @param {Hillhop.Point} point @param {number} x @param {number} y */
function apartSquared(point, x, y) {
  return (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y);
}

/**
 * The nearest foot within `reach` of (x, y). A foot is where the pull, which is the derivative of
 * half the squared distance, turns positive. Only stretches that cannot hold one are skipped.
 * @param {Exported.Pieces} pieces @param {number} x @param {number} y @param {number} reach
 * @returns {Hillhop.Point & { slope: number, distance: number } | null}
 */
function nearestFoot(pieces, x, y, reach) {
  let best = null;
  /** @param {Exported.Piece} piece @param {number} at */
  const offer = (piece, at) => {
    const here = piece.at(at);
    const distance = Math.sqrt(apartSquared({ x: at, y: here.y }, x, y));
    if (distance > reach) return;
    best = { x: at, y: here.y, slope: here.slope, distance };
    reach = distance;
  };
  /** @param {Exported.Piece} piece @param {number} at */
  const pull = (piece, at) => {
    const here = piece.at(at);
    return at - x + (here.y - y) * here.slope;
  };
  /** @param {Exported.Piece} piece @param {number} from @param {number} to */
  const search = (piece, from, to) => {
    const [middle, half] = [(from + to) / 2, (to - from) / 2];
    const here = piece.at(middle);
    const offTangent =
      Math.abs(here.y + here.slope * (x - middle) - y) - (piece.bend * half * half) / 2;
    if (Math.abs(x - middle) - half > reach || offTangent > reach * Math.hypot(here.slope, 1))
      return;
    const steepest = Math.abs(here.slope) + piece.bend * half;
    const furthest = Math.abs(here.y - y) + steepest * half;
    const rate = Math.abs(1 + here.slope ** 2 + (here.y - y) * here.bend);
    const rateChange = (3 * steepest * piece.bend + furthest * piece.bendRate) * half;
    if (rate > rateChange || half < 1e-7 + 1e-14 * Math.abs(middle)) {
      if (pull(piece, from) >= 0 || pull(piece, to) < 0) return;
      offer(
        piece,
        bisect((at) => pull(piece, at) < 0, to, from),
      );
    } else if (Math.abs(pull(piece, middle)) <= (rate + rateChange / 2) * half) {
      search(piece, from, middle);
      search(piece, middle, to);
    }
  };

  const [left, right] = [x - reach, x + reach];
  let pullBefore = 0;
  for (let index = pieces.indexAt(left), last = pieces.indexAt(right); index <= last; index++) {
    const piece = pieces.piece(index);
    if (piece) {
      const [from, to] = [Math.max(piece.from, left), Math.min(piece.to, right)];
      if (pullBefore < 0 && pull(piece, from) >= 0) offer(piece, from);
      search(piece, from, to);
    }
    pullBefore = piece ? pull(piece, Math.min(piece.to, right)) : 0;
  }
  return best;
}

/**
 * Where `gap` first reaches 0, if it does. Stretches under `finest` are taken as straight.
 * @param {(at: number) => number} gap @param {number} from @param {number} to
 * @param {number} bend a bound on its second derivative @param {number} finest
 * @returns {number | null}
 */
function firstZero(gap, from, to, bend, finest) {
  if (!(Math.min(gap(from), gap(to)) <= (bend * (to - from) ** 2) / 8)) return null;
  if (bend === 0 || to - from < finest)
    return gap(to) <= 0 ? bisect((at) => gap(at) < 0, from, to) : null;
  const middle = (from + to) / 2;
  return firstZero(gap, from, middle, bend, finest) ?? firstZero(gap, middle, to, bend, finest);
}
