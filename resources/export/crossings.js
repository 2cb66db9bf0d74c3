/**
 * Where a rail crosses itself, a ball that rides one strand passes beside the other. A ball that
 * has entered a one-way surface, or gate, passes through that until it is clear.
 */
class Crossings {
  /**
   * @param {Exported.Rails} rails
   * @param {Exported.Stations[]} stretches two for each crossing, side by side: the stations at
   *   which each strand is within the ball's width of the other
   */
  constructor(rails, stretches) {
    this.rails = rails;
    this.stretches = stretches;
    /** That of the state which is being stepped. @type {Exported.Passage} */
    this.passage = { isRiding: false, entries: [], gates: [] };
    this.followedTo = { x: 0, y: 0 };
    this.wasFollowed = false;
  }

  /**
   * The way through the crossings is kept in the state, so that a copy of that can go on alone.
   * @param {Hillhop.Point & { hillhopPassage?: Exported.Passage }} s
   */
  begin(s) {
    const { isRiding, entries } = s.hillhopPassage ?? this.passage;
    this.passage = {
      isRiding,
      gates: s.hillhopPassage?.gates ?? this.rails.gatesAt(s.x, s.y, this.rails.radius - 1e-6),
      entries: entries.map((entry) => ({ ...entry, other: [...entry.other] })),
    };
    this.followedTo = { x: s.x, y: s.y };
    this.wasFollowed = false;
  }

  /** @param {Hillhop.Point & { hillhopPassage?: Exported.Passage }} s */
  end(s) {
    if (!this.wasFollowed) this.follow(s.x, s.y);
    s.hillhopPassage = this.passage;
    this.passage = { isRiding: false, entries: [], gates: [] };
  }

  /** @param {number} station */
  ignores(station) {
    const { gates } = this.passage;
    if (gates.length > 0 && gates.includes(this.rails.edgeAt(station).line.gate?.id ?? 0)) return true;
    return this.passage.entries.some(
      ({ passes, other }) => passes && other[0] <= station && station <= other[1],
    );
  }

  /** @param {number} x @param {number} y */
  follow(x, y) {
    const from = this.followedTo;
    const radii = Math.ceil(Math.hypot(x - from.x, y - from.y) / this.rails.radius);
    const moves = Math.min(Math.max(radii, 1), 64);
    for (let i = 1; i <= moves; i++)
      this.arriveAt(from.x + (x - from.x) * (i / moves), from.y + (y - from.y) * (i / moves));
    this.followedTo = { x, y };
    this.wasFollowed = true;
  }

  /** After a move of at most a radius. @param {number} x @param {number} y */
  arriveAt(x, y) {
    const { rails, stretches, passage } = this;
    const kept = rails.gatesAt(x, y, rails.radius + 1e-7).filter((id) => passage.gates.includes(id));
    const meets = rails.meets(x, y);
    passage.gates = [];
    passage.gates = [...new Set([...kept, ...rails.gatesAt(x, y, rails.radius, (at) => !meets(at))])];

    const foot = rails.nearestFoot(x, y, 1.15 * rails.radius);
    const rodeIn = passage.isRiding;
    /** @param {number} stretch */
    const isIn = (stretch) => {
      if (!foot) return false;
      const [own, other] = [stretches[stretch], stretches[stretch ^ 1]].map(([from, to]) =>
        Math.max(from - foot.station, 0, foot.station - to),
      );
      return own <= (rodeIn ? rails.radius : 0) && own < other;
    };
    passage.isRiding = foot !== null;
    passage.entries = passage.entries.filter((entry) => {
      if (isIn(entry.stretch)) return true;
      if (isIn(entry.stretch ^ 1)) return !entry.passes;
      if (!entry.passes || !this.isNear(entry.other, x, y)) return false;
      this.drift(entry, x, y);
      return true;
    });
    for (let stretch = 0; stretch < stretches.length && passage.entries.length < 4; stretch++) {
      if (isIn(stretch) && !passage.entries.some((entry) => entry.stretch >> 1 === stretch >> 1))
        passage.entries.push({ stretch, passes: rodeIn, other: [...stretches[stretch ^ 1]] });
    }
  }

  /**
   * Whether the ball overlaps these stations.
   * @param {Exported.Stations} stations @param {number} x @param {number} y
   */
  isNear([from, to], x, y) {
    const { rails } = this;
    if ([from, to].some((end) => this.distanceTo(end, x, y) <= rails.radius)) return true;
    return (
      rails.nearestFoot(x, y, rails.radius, ({ station }) => from <= station && station <= to) !== null
    );
  }

  /**
   * Keeps the other strand ignored, however far along it the ball gets before it is clear.
   * @param {Exported.Entry} entry @param {number} x @param {number} y
   */
  drift({ stretch, other }, x, y) {
    const stride = this.rails.radius / 2;
    const [from, to] = this.stretches[stretch];
    const { vertices } = this.rails.edgeAt(from).line;
    const [first, last] = [vertices[0][2], vertices[vertices.length - 1][2]];
    /** @param {number} end */
    const goesOn = (end) =>
      first < end &&
      end < last &&
      (end < from - stride || end > to + stride) &&
      this.distanceTo(end, x, y) <= 3 * stride;
    while (goesOn(other[0])) other[0] = Math.max(first, other[0] - stride);
    while (goesOn(other[1])) other[1] = Math.min(last, other[1] + stride);
  }

  /** @param {number} station @param {number} x @param {number} y */
  distanceTo(station, x, y) {
    const point = this.rails.pointAt(station);
    return Math.hypot(point.x - x, point.y - y);
  }
}
