/** The numbers behind the score, the hints and the relaxed clock. */
export const RULES = Object.freeze({
  /** Hints in one game. */
  hints: 3,
  /** A match scores this, times its place in a combo. */
  pointsPerMatch: 10,
  /** The most that a combo multiplies by. */
  maxMultiplier: 5,
  /** A match less than this long after the last one continues the combo. */
  comboSeconds: 3,
  /** A win scores this for each whole second left. */
  pointsPerSecondLeft: 10,
  /** What a match adds to the relaxed clock. */
  relaxedSeconds: 2,
});

export const pointsFor = (combo: number): number =>
  RULES.pointsPerMatch * Math.min(combo, RULES.maxMultiplier);

export const bonusFor = (secondsLeft: number | null): number =>
  RULES.pointsPerSecondLeft * Math.floor(secondsLeft ?? 0);
