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
