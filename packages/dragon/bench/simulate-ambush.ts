import type { Encounter } from '@x/dragon';

const HEROES = 4;
const GOBLINS = 8;
const ALL = HEROES + GOBLINS;

// The goblins, then the heroes. Each makes one roll to hit, for one die and a bonus.
const column = (goblin: number, ...heroes: number[]) =>
  Int32Array.from([...new Array<number>(GOBLINS).fill(goblin), ...heroes]);
const FULL_HP = column(0, 28, 24, 21, 17);
const ARMOR_CLASS = column(15, 18, 16, 14, 12);
const INITIATIVE = column(2, 1, 0, 3, 2);
const TO_HIT = column(4, 5, 4, 5, 5);
const FACES = column(6, 12, 8, 10, 10);
const BONUS = column(2, 3, 2, 3, 2);

const creature = (i: number) => ({
  armorClass: ARMOR_CLASS[i]!,
  initiative: INITIATIVE[i]!,
  attacks: [{ damage: `1d${FACES[i]!}+${BONUS[i]!}`, toHit: TO_HIT[i]! }],
});

/** Four heroes against eight goblins, who pick their targets at random, in order of initiative. */
export const AMBUSH: Encounter = {
  dragon: { ...creature(0), hp: '2d6', count: GOBLINS, target: 'random' },
  heroes: [8, 9, 10, 11].map((i) => ({ ...creature(i), hp: FULL_HP[i]! })),
  order: 'initiative',
};

/**
 * The heroes' share of wins in {@link AMBUSH}, and nothing else. It is tuned for that one fight: flat
 * integer arrays, an inlined xorshift, and one random word for all of a blow, which is slightly biased.
 */
export function simulateAmbush(fights: number): number {
  const hp = new Int32Array(ALL);
  /** Initiative times 16, plus 15 less the index, so that a tie goes to the earlier. */
  const order = new Int32Array(ALL);
  const livingHeroes = new Int32Array(HEROES);
  let x = 0x2545f491;
  let wins = 0;

  for (let fight = 0; fight < fights; fight++) {
    for (let i = 0; i < ALL; i++) {
      x ^= x << 13;
      x ^= x >>> 17;
      x ^= x << 5;
      const twoDice = 2 + (((x & 1023) * 6) >>> 10) + ((((x >>> 10) & 1023) * 6) >>> 10);
      hp[i] = i < GOBLINS ? twoDice : FULL_HP[i]!;
      const key = ((INITIATIVE[i]! + (((x >>> 20) * 20) >>> 12)) << 4) + 15 - i;
      let place = i;
      for (; place > 0 && order[place - 1]! < key; place--) order[place] = order[place - 1]!;
      order[place] = key;
    }
    for (let i = 0; i < HEROES; i++) livingHeroes[i] = GOBLINS + i;
    let heroes = HEROES;
    let goblin = 0;

    for (let place = 0; heroes > 0 && goblin < GOBLINS; place = place === ALL - 1 ? 0 : place + 1) {
      const by = 15 - (order[place]! & 15);
      if (hp[by]! <= 0) continue;
      x ^= x << 13;
      x ^= x >>> 17;
      x ^= x << 5;
      // What one roll leaves of the word's fraction serves the next.
      let rest = (x >>> 8) * heroes;
      const slot = rest >>> 24;
      rest = (rest & 0xffffff) * 20;
      const d20 = 1 + (rest >>> 24);
      const target = by < GOBLINS ? livingHeroes[slot]! : goblin;
      if (d20 === 20) hp[target]! -= 1 + (((x & 255) * FACES[by]!) >>> 8);
      else if (d20 === 1 || d20 + TO_HIT[by]! < ARMOR_CLASS[target]!) continue;
      hp[target]! -= 1 + BONUS[by]! + (((rest & 0xffffff) * FACES[by]!) >>> 24);
      if (hp[target]! > 0) continue;
      if (by < GOBLINS) livingHeroes[slot] = livingHeroes[--heroes]!;
      else goblin++;
    }
    if (heroes > 0) wins++;
  }
  return wins / fights;
}
