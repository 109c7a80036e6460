/** The largest inputs. Anything past them is refused with the code `limit-exceeded`. */
export const LIMITS = Object.freeze({
  /** Heroes in a party. */
  heroes: 20,
  /** Dragons in a fight. */
  dragons: 20,
  /** Blows that one creature makes in a turn, over all its attacks. */
  blows: 100,
  /** Hit points, damage, armour or gold, and the faces of one roll's dice taken together. */
  points: 100_000,
  /** Dice in one roll. */
  dice: 100,
  /** Dice in a term that keeps only some of them, such as `4d6kh3`. */
  poolDice: 20,
  /** Faces of those dice taken together. */
  poolFaces: 1000,
  /** Results of a weighted roll. */
  weights: 1000,
  /** Characters in a name. */
  name: 100,
  /** Turns that one call calculates or plays. */
  rounds: 250_000,
  /** Fights that one estimate samples. */
  fights: 1_000_000,
  /** Work in one call, which takes a few seconds. A step updates one chance; a die takes several. */
  steps: 1_000_000_000,
});
