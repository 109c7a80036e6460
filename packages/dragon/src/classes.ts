/** The rolls that a creature has unless its set-up gives others. */
export interface Stats {
  readonly hp: readonly [number, number];
  readonly damage: readonly [number, number];
  readonly gold: readonly [number, number];
}

/** The kinds of hero. */
export type HeroClass = 'warrior' | 'mage' | 'priest' | 'hunter' | 'rogue' | 'druid';

function stats(hp: Stats['hp'], damage: Stats['damage'], gold: Stats['gold']): Stats {
  const { freeze } = Object;
  return freeze({ hp: freeze(hp), damage: freeze(damage), gold: freeze(gold) });
}

/** The dragon's own rolls. */
export const DRAGON: Stats = stats([50, 100], [5, 20], [1, 100]);

/** The rolls of each class of hero. */
export const CLASSES: Readonly<Record<HeroClass, Stats>> = Object.freeze({
  warrior: stats([25, 75], [1, 12], [10, 20]),
  mage: stats([10, 20], [1, 4], [20, 40]),
  priest: stats([30, 40], [1, 6], [30, 40]),
  hunter: stats([40, 50], [1, 8], [10, 40]),
  rogue: stats([20, 30], [1, 6], [0, 50]),
  druid: stats([30, 40], [1, 6], [0, 0]),
});
