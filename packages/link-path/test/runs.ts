export const isLong = Boolean(process.env.QUARTET_LONG);

/** How many cases a law gets: ten times as many in a long run. */
export const runs = (count) => ({ numRuns: isLong ? 10 * count : count });
