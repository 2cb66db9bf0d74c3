/**
 * Endless seeded hills. Each crest and valley is placed from its own number alone, and a cubic
 * joins it to the next. Crests have even numbers.
 * @param {Record<"base" | "slope" | "width" | "height" | "variation" | "seed", number>} shape
 * @returns {Exported.Pieces}
 */
function hillPieces({ base, slope, width, height, variation, seed }) {
  const shifts = randomTable(seed, 0);
  const heights = randomTable(seed, 1);
  /** @param {number} index */
  const turn = (index) => {
    const x = ((index + 0.3 * variation * (2 * shifts(index) - 1)) * width) / 2;
    const swing = (height / 2) * (1 - 0.85 * variation * heights(index));
    return [x, base + slope * x + (index % 2 === 0 ? -swing : swing)];
  };
  /** @type {Map<number, Exported.Piece>} */
  const recent = new Map();
  /** @param {number} index */
  const piece = (index) => {
    const made = recent.get(index) ?? hermite(turn(index), slope, turn(index + 1), slope);
    if (recent.size > 1000) recent.clear();
    recent.set(index, made);
    return made;
  };
  /** @param {number} x */
  const indexAt = (x) => {
    const nearest = Math.round(Math.min(Math.max(x, -1e13), 1e13) / (width / 2));
    return x < piece(nearest).from ? nearest - 1 : nearest;
  };
  return { indexAt, piece };
}

/**
 * Numbers from 0 up to 1 that can be read in any order, by SplitMix64.
 * @param {number} seed @param {number} stream
 * @returns {(place: number) => number}
 */
function randomTable(seed, stream) {
  /** @param {bigint} bits */
  const mix = (bits) => {
    bits = BigInt.asUintN(64, bits);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    return bits ^ (bits >> 31n);
  };
  const key = mix(mix(BigInt(seed)) + BigInt(stream));
  return (place) => Number(mix(key + 0x9e3779b97f4a7c15n * BigInt(place)) >> 11n) / 2 ** 53;
}
