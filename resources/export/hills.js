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
