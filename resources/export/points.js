/**
 * Ground through points, and level beyond both ends. Piece i ends at point i.
 * @param {{ points: number[][], smooth: boolean, gaps: number[] }} shape `gaps` lists the pieces
 *   that have no ground. If `smooth`, cubics join the points, and never overshoot.
 * @returns {Exported.Pieces}
 */
function pointPieces({ points, smooth, gaps }) {
  const last = points.length - 1;
  const missing = new Set(gaps);
  /** @param {number} i */
  const secant = (i) => (points[i + 1][1] - points[i][1]) / (points[i + 1][0] - points[i][0]);
  /** Fritsch and Butland's mean of the secants on either side. @param {number} i */
  const slopeAt = (i) => {
    if (i === 0 || i === last) return secant(Math.min(i, last - 1));
    const [before, after] = [secant(i - 1), secant(i)];
    if (before * after <= 0) return 0;
    const [left, right] = [points[i][0] - points[i - 1][0], points[i + 1][0] - points[i][0]];
    return (3 * (left + right)) / ((left + 2 * right) / before + (2 * left + right) / after);
  };
  /** @param {number} from @param {number} to @param {number} y */
  const level = (from, to, y) => ({
    from,
    to,
    bend: 0,
    bendRate: 0,
    at: () => ({ y, slope: 0, bend: 0 }),
  });
  return {
    indexAt(x) {
      let first = 0;
      for (let end = points.length; first < end;) {
        const middle = (first + end) >> 1;
        if (points[middle][0] <= x) first = middle + 1;
        else end = middle;
      }
      return first;
    },
    piece(i) {
      if (missing.has(i)) return null;
      if (i === 0) return level(-Infinity, points[0][0], points[0][1]);
      if (i > last) return level(points[last][0], Infinity, points[last][1]);
      if (smooth) return hermite(points[i - 1], slopeAt(i - 1), points[i], slopeAt(i));
      return hermite(points[i - 1], secant(i - 1), points[i], secant(i - 1));
    },
  };
}
