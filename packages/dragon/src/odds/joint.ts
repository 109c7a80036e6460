import type { Work } from '../work.js';
import { Distribution } from './distribution.js';

/** Which of the two in front: 0 for the side that acts second, and so is struck first. */
export type Seat = 0 | 1;

/** Independent hit points of the two in front, by {@link Seat}. */
export type Pair = [Distribution, Distribution];

export const otherSeat = (seat: Seat) => (1 - seat) as Seat;

export const pairOf = (seat: Seat, own: Distribution, other: Distribution): Pair =>
  seat === 0 ? [own, other] : [other, own];

export const chanceOfPair = (pair: Pair): number => pair[0].total * pair[1].total;

/** The joint distribution of two creatures' hit points, as a sum of independent pairs. */
export class Joint {
  pairs: Pair[] = [];

  constructor(private readonly work: Work) {}

  add(pair: Pair): void {
    const weaker = pair[0].max <= pair[1].max ? 0 : 1;
    const { max } = pair[weaker];
    // Regrouping costs each pair the product of the two's hit points, so it pays for the weak alone.
    if (this.pairs.push(pair) > max * (2 + max / 4)) this.regroupBy(weaker);
  }

  /** One pair for each number of one creature's hit points is always enough. */
  private regroupBy(seat: Seat): void {
    const { pairs, work } = this;
    const other = otherSeat(seat);
    const { max } = pairs[0]![seat];
    this.pairs = [];
    for (let hp = 1; hp <= max; hp++) {
      const others = new Distribution(pairs[0]![other].max, work);
      for (const pair of pairs) {
        const chance = pair[seat].chances[hp]!;
        if (chance > 0) others.add(pair[other], chance);
      }
      this.pairs.push(pairOf(seat, new Distribution(max, work).addAt(hp, 1), others));
    }
  }
}
