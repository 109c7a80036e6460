import type { Side } from '../lineup.js';

/**
 * How a fight will end or, with the option `rounds`, how it will stand after that many turns. Each
 * chance is from 0 to 1.
 */
export interface Odds {
  /** The chance that the heroes kill every dragon, and one of them lives. */
  heroWins: number;
  dragonWins: number;
  /** The chance that both sides die, which takes `order: 'simultaneous'`. */
  draw: number;
  /** The chance of coming to where nobody can do damage. */
  stalemate: number;
  /** The chance that the fight still goes on after `rounds`. With the four above, it sums to 1. */
  undecided: number;
  /** The mean length in turns; `Infinity` if a stalemate is possible. */
  meanRounds: number;
  /** `rounds[n]` is the chance of a win or a draw in turn `n`. */
  rounds: number[];
  /** The chance, below 1e-12, of a win or a draw after the last turn in `rounds`. */
  remainder: number;
  /** For each hero, with each `count` spelt out, the chance of never being killed. */
  heroSurvives: number[];
  dragonSurvives: number[];
  /** The chance that at least one hero is dead by the end. */
  anyHeroDies: number;
  /** The hit points that each side loses from now on, on average. Nobody loses more than they have. */
  meanHpLost: Record<Side, number>;
  /** `hpLeft.hero[n]` is the chance that the heroes win with `n` hit points between them. */
  hpLeft: Record<Side, number[]>;
  /** `hpAfter.hero[n]` is the chance that the heroes end with `n` hit points, however it ends. */
  hpAfter: Record<Side, number[]>;
}
