/** A creature with one kind of attack: `times` blows of one die and a bonus, rolled to hit. */
export interface Soldier {
  hp: number;
  armorClass: number;
  times: number;
  toHit: number;
  faces: number;
  bonus: number;
}

/**
 * The heroes' share of wins, with the dragons first. It is tuned: flat integer arrays, an inlined
 * xorshift, and one random word for the d20 and both dice of a blow, which is slightly biased.
 */
export function simulateParty(dragons: Soldier[], heroes: Soldier[], fights: number): number {
  const all = [...dragons, ...heroes];
  const column = (key: keyof Soldier) => Int32Array.from(all, (soldier) => soldier[key]);
  const fullHp = column('hp');
  const armorClass = column('armorClass');
  const times = column('times');
  const toHit = column('toHit');
  const faces = column('faces');
  const bonus = column('bonus');
  let x = 0x2545f491;
  let wins = 0;

  for (let fight = 0; fight < fights; fight++) {
    // The sides swap these after each volley.
    let front = 0;
    let end = dragons.length;
    let hp = fullHp[front]!;
    let target = end;
    let targetEnd = all.length;
    let targetHp = fullHp[target]!;
    fighting: for (;;) {
      for (let by = front; by < end; by++) {
        for (let blow = times[by]!; blow > 0; blow--) {
          x ^= x << 13;
          x ^= x >>> 17;
          x ^= x << 5;
          const d20 = 1 + (((x >>> 20) * 20) >>> 12);
          if (d20 === 20) targetHp -= 1 + ((((x >>> 10) & 1023) * faces[by]!) >>> 10);
          else if (d20 === 1 || d20 + toHit[by]! < armorClass[target]!) continue;
          targetHp -= 1 + bonus[by]! + (((x & 1023) * faces[by]!) >>> 10);
          if (targetHp > 0) continue;
          if (++target === targetEnd) break fighting;
          targetHp = fullHp[target]!;
        }
      }
      const nextFront = target;
      const nextEnd = targetEnd;
      const nextHp = targetHp;
      target = front;
      targetEnd = end;
      targetHp = hp;
      front = nextFront;
      end = nextEnd;
      hp = nextHp;
    }
    if (end === all.length) wins++;
  }
  return wins / fights;
}

const TABLE_BITS = 12;

/** The damage of 4,096 blows, in nearly their true shares. */
function damageTable({ toHit, faces, bonus }: Soldier, { armorClass }: Soldier): number[] {
  const damages: number[] = [];
  for (let d20 = 1; d20 <= 20; d20++) {
    const lands = d20 === 20 || (d20 > 1 && d20 + toHit >= armorClass);
    for (let dice = 0; dice < faces * faces; dice++) {
      const second = d20 === 20 ? 1 + Math.floor(dice / faces) : 0;
      damages.push(lands ? 1 + (dice % faces) + second + bonus : 0);
    }
  }
  damages.sort((a, b) => a - b);
  const length = 2 ** TABLE_BITS;
  return Array.from(
    { length },
    (_, i) => damages[Math.floor(((i + 0.5) * damages.length) / length)]!,
  );
}

/** Prepares a still faster simulation, in which a blow is one look-up and no branch. */
export function tableSimulator(dragons: Soldier[], heroes: Soldier[]): (fights: number) => number {
  const all = [...dragons, ...heroes];
  const fullHp = Int32Array.from(all, ({ hp }) => hp);
  const times = Int32Array.from(all, (soldier) => soldier.times);
  const tables = Uint8Array.from(all.flatMap((by) => all.flatMap((to) => damageTable(by, to))));
  const count = all.length;

  return (fights) => {
    let x = 0x2545f491;
    let wins = 0;
    for (let fight = 0; fight < fights; fight++) {
      let front = 0;
      let end = dragons.length;
      let hp = fullHp[front]!;
      let target = end;
      let targetEnd = count;
      let targetHp = fullHp[target]!;
      fighting: for (;;) {
        for (let by = front; by < end; by++) {
          for (let blow = times[by]!; blow > 0; blow--) {
            x ^= x << 13;
            x ^= x >>> 17;
            x ^= x << 5;
            targetHp -= tables[((by * count + target) << TABLE_BITS) + (x >>> (32 - TABLE_BITS))]!;
            if (targetHp > 0) continue;
            if (++target === targetEnd) break fighting;
            targetHp = fullHp[target]!;
          }
        }
        const nextFront = target;
        const nextEnd = targetEnd;
        const nextHp = targetHp;
        target = front;
        targetEnd = end;
        targetHp = hp;
        front = nextFront;
        end = nextEnd;
        hp = nextHp;
      }
      if (end === count) wins++;
    }
    return wins / fights;
  };
}
