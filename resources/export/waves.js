/**
 * base + slope·x + a sum of cosines, as one endless piece.
 * @param {{ base: number, slope: number, waves: number[][] }} shape Each wave is an amplitude, a
 *   frequency in rad/px and a phase.
 * @returns {Exported.Pieces}
 */
function wavePieces({ base, slope, waves }) {
  /** @param {number} power */
  const bound = (power) =>
    waves.reduce((sum, wave) => sum + Math.abs(wave[0]) * wave[1] ** power, 0);
  /** @param {number} x */
  const at = (x) => {
    const here = { y: base + x * slope, slope, bend: 0 };
    for (const [amplitude, frequency, phase] of waves) {
      const rise = amplitude * Math.cos(frequency * x + phase);
      here.y += rise;
      here.slope -= amplitude * frequency * Math.sin(frequency * x + phase);
      here.bend -= rise * (frequency * frequency);
    }
    return here;
  };
  const whole = { from: -Infinity, to: Infinity, bend: bound(2), bendRate: bound(3), at };
  return { indexAt: () => 0, piece: () => whole };
}
