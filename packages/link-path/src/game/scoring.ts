/** The numbers behind the score, the hints and the relaxed clock. A level may set its own. */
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

/** The numbers of {@link RULES}, as a level has them. */
export type Rules = Readonly<Record<keyof typeof RULES, number>>;

export const pointsFor = (rules: Rules, combo: number): number =>
  rules.pointsPerMatch * Math.min(combo, rules.maxMultiplier);

export const bonusFor = (rules: Rules, secondsLeft: number | null): number =>
  rules.pointsPerSecondLeft * Math.floor(secondsLeft ?? 0);
