/** The largest inputs. Anything past them is refused at once, with the code `limit-exceeded`. */
export const LIMITS = Object.freeze({
  /** Heroes in a party. */
  heroes: 6,
  /** Hit points, damage, armour or gold, and the faces of one roll's dice taken together. */
  points: 100_000,
  /** Dice in one roll. */
  dice: 100,
  /** Characters in a name. */
  name: 100,
  /** Turns that a fight may need, by an upper bound, to be calculated or played in one call. */
  rounds: 250_000,
  /** Steps that one calculation may need, by an upper bound. A step updates one chance. */
  steps: 1_000_000_000,
});
