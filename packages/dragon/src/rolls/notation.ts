import { invalid, type Subject, tooLarge } from '../errors.js';
import { LIMITS } from '../limits.js';
import { type Dice, isPlain, type Pool, sumOf } from './dice.js';

// Polish players write 2k6 for 2d6. After the faces, k keeps dice and d drops them.
const POOL = /^(\d*)[dk](\d+|%)(?:(k[hl]?|d[hl])(\d*))?$/;
const SIGNED_TERM = /(\+-|[+-]|^)([^+-]+)/y;

function readPool(parts: RegExpExecArray, sign: 1 | -1, subject: Subject): Pool {
  const [, countText, facesText, rule = '', ruleText] = parts;
  const count = countText ? Number(countText) : 1;
  const faces = facesText === '%' ? 100 : Number(facesText);
  if (count === 0 || faces === 0) throw invalid(subject, 'needs dice with at least one face');
  const named = ruleText ? Number(ruleText) : 1;
  const kept = rule === '' ? count : rule.startsWith('k') ? named : count - named;
  if (kept < 1 || kept > count) {
    throw invalid(subject, `must keep from 1 to ${count} of its ${count} dice, not ${kept}`);
  }
  if (kept < count && (count > LIMITS.poolDice || count * faces > LIMITS.poolFaces)) {
    const limit = `${LIMITS.poolDice} dice and ${LIMITS.poolFaces} faces where only some are kept`;
    throw tooLarge(subject, limit);
  }
  return { sign, count, faces, kept, keep: rule === 'kl' || rule === 'dh' ? 'lowest' : 'highest' };
}

/** Reads a sum such as `9+2d6-1d4`, in lower case and with no spaces, if the text is one. */
export function parseSum(text: string, subject: Subject): Dice | undefined {
  const pools: Pool[] = [];
  let constant = 0;
  SIGNED_TERM.lastIndex = 0;
  do {
    const [, signText = '', term = ''] = SIGNED_TERM.exec(text) ?? [];
    const sign = signText.endsWith('-') ? -1 : 1;
    const pool = POOL.exec(term);
    if (pool) pools.push(readPool(pool, sign, subject));
    else if (/^\d+$/.test(term)) constant += sign * Number(term);
    else return undefined;
  } while (SIGNED_TERM.lastIndex < text.length);

  // Without dice, a dash could as well mean a range.
  if (pools.length === 0) return text.includes('-') ? undefined : sumOf([], constant);
  const total = (size: (pool: Pool) => number) => pools.reduce((sum, pool) => sum + size(pool), 0);
  if (total(({ count }) => count) > LIMITS.dice) throw tooLarge(subject, `${LIMITS.dice} dice`);
  if (total(({ count, faces }) => count * faces) > LIMITS.points) {
    throw tooLarge(subject, `${LIMITS.points} faces`);
  }
  if (!(-constant <= LIMITS.points)) throw tooLarge(subject, `-${LIMITS.points}`);
  return sumOf(pools, constant);
}

/** Writes dice with like terms gathered and the constant last, or first in `20-1d4`. */
export function formatSum(pools: readonly Pool[], constant: number): string {
  const gathered: Pool[] = [];
  for (const pool of pools) {
    const like = gathered.find(
      (other) =>
        [other, pool].every(isPlain) && other.faces === pool.faces && other.sign === pool.sign,
    );
    if (like) like.kept = like.count += pool.count;
    else gathered.push({ ...pool });
  }
  const terms = gathered.map(({ sign, count, faces, kept, keep }) => {
    const rule = kept < count ? `k${keep.charAt(0)}${kept}` : '';
    return `${sign > 0 ? '+' : '-'}${count}d${faces}${rule}`;
  });
  if (constant > 0 && gathered[0]!.sign < 0) terms.unshift(String(constant));
  else if (constant !== 0) terms.push(constant > 0 ? `+${constant}` : String(constant));
  return terms.join('').replace(/^\+/, '');
}
