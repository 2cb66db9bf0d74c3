/**
 * The last place on the way from `from` to `to` that is not beyond, down to rounding.
 * @param {(at: number) => boolean} isBeyond @param {number} from @param {number} to
 */
function bisect(isBeyond, from, to) {
  for (let i = 0; i < 64; i++) {
    const middle = (from + to) / 2;
    if (middle === from || middle === to) break;
    if (isBeyond(middle)) to = middle;
    else from = middle;
  }
  return from;
}
