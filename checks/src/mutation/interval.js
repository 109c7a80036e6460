const Z = 1.96;

/**
 * Wilson's 95% interval for a share, from a sample drawn without replacement. It closes on the
 * share itself as the sample grows to the whole.
 * @param {number} hits @param {number} size @param {number} population
 * @returns {[number, number]}
 */
export function interval(hits, size, population) {
  const share = hits / size;
  if (size >= population) return [share, share];
  const spread = (Z ** 2 * (population - size)) / (population - 1) / size;
  const centre = share + spread / 2;
  const margin = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4);
  return [(centre - margin) / (1 + spread), (centre + margin) / (1 + spread)];
}
