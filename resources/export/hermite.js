/**
 * The cubic from point A to point B that has the given slopes there.
 * @param {number[]} a @param {number} slopeA @param {number[]} b @param {number} slopeB
 * @returns {Exported.Piece}
 */
function hermite([from, fromY], slopeA, [to, toY], slopeB) {
  const width = to - from;
  const mean = (toY - fromY) / width;
  const turn = slopeB - slopeA;
  const excess = slopeA - mean + (slopeB - mean);
  const slope = mean - excess / 4;
  // The powers are of the distance from the middle, which is itself rounded by `off`.
  const middle = (from + to) / 2;
  const off = (middle - from + (middle - to)) / 2;
  const c3 = excess / (width * width);
  const c2 = turn / (2 * width) + 3 * c3 * off;
  const c1 = slope + (turn / width) * off;
  const c0 = (fromY + toY) / 2 - (turn * width) / 8 + slope * off;
  return {
    from,
    to,
    bend: Math.abs(2 * c2) + Math.abs(3 * c3) * width,
    bendRate: Math.abs(6 * c3),
    at(x) {
      const d = x - middle;
      return {
        y: c0 + d * (c1 + d * (c2 + d * c3)),
        slope: c1 + d * (2 * c2 + 3 * d * c3),
        bend: 2 * c2 + 6 * d * c3,
      };
    },
  };
}
