import { type AttackSetup, formatRoll, type HeroSetup, LIMITS, type Roll } from '@x/dragon';
import { formatNumber } from '../shell/translate.js';
import { designWith, type Seat } from './design.js';
import { numberIn, TextField } from './fields.js';
import { redesign } from './playback.js';
import { t } from './texts.js';
import { rearrange } from './undo.js';

/** Holds "On a 20" while there is no roll to hit. The package and the link do not see a symbol. */
const SHELVED = Symbol();
type Attack = AttackSetup & { [SHELVED]?: Roll };

/** A plain `damage` is the first of a creature's attacks. */
export function attacksAs(attacks: readonly Attack[]): HeroSetup {
  const { damage, ...more } = attacks[0]!;
  const isPlain =
    attacks.length === 1 && [more[SHELVED], ...Object.values(more)].every((v) => v === undefined);
  return isPlain ? { damage, attacks: undefined } : { damage: undefined, attacks };
}

function aimText({ toHit, hitChance }: AttackSetup): string {
  if (toHit !== undefined) return `${toHit < 0 ? '' : '+'}${toHit}`;
  return typeof hitChance !== 'number'
    ? (hitChance ?? '')
    : formatNumber(hitChance, { style: 'percent', maximumFractionDigits: 10 });
}

/** One field takes `+5` for a roll to hit, `60%` or `1/6` for a chance, or nothing for a sure blow. */
function readAim(text: string, attack: Attack): Partial<Attack> {
  const percent = /^(\d+(?:[.,]\d+)?)\s*%$/.exec(text)?.[1];
  const fraction = text.includes('/') ? text : undefined;
  const hitChance = percent === undefined ? fraction : Number(`${percent.replace(',', '.')}e-2`);
  const toHit = text === '' || hitChance !== undefined ? undefined : numberIn(text);
  const critical = attack.critical ?? attack[SHELVED];
  return toHit === undefined
    ? { toHit, hitChance, critical: undefined, [SHELVED]: critical }
    : { toHit, hitChance, critical, [SHELVED]: undefined };
}

interface Props {
  seat: Seat;
  attacks: readonly AttackSetup[];
  armorClass: number;
}

/** What most fights do without, shown on demand. The first attack's damage is in the main form. */
export function AttackForm({ seat, attacks, armorClass }: Props) {
  const designOf = (list: readonly AttackSetup[]) => designWith(seat, attacksAs(list));
  const blows = attacks.reduce((sum, { times = 1 }) => sum + times, 0);
  return (
    <details>
      <summary>
        {t('attacks')}{' '}
        <span class="muted">
          {[blows > 1 && `×${blows}`, aimText(attacks[0]!)].filter(Boolean).join(' ')}
        </span>
      </summary>
      <p class="muted hint">{t('advice.aim')}</p>
      {attacks.map((attack, index) => {
        const label = t('attack', { number: index + 1 });
        const set = (change: Partial<AttackSetup>) =>
          redesign(designOf(attacks.with(index, { ...attack, ...change })));
        const remove = () => rearrange(designOf(attacks.toSpliced(index, 1)));
        return (
          <div key={index} class="identity attack" role="group" aria-label={label}>
            <b>{label}</b>
            {index > 0 && (
              <TextField
                of="damage"
                value={formatRoll(attack.damage)}
                onText={(text) => set({ damage: formatRoll(text) })}
              />
            )}
            <TextField
              of="times"
              value={String(attack.times ?? 1)}
              onText={(text) => set({ times: numberIn(text) })}
            />
            <TextField
              of="aim"
              value={aimText(attack)}
              hint={t('always')}
              onText={(text) => set(readAim(text, attack))}
            />
            {attack.toHit !== undefined && (
              <TextField
                of="critical"
                value={attack.critical === undefined ? '' : formatRoll(attack.critical)}
                hint={t('doubled')}
                onText={(text) => set({ critical: text ? formatRoll(text) : undefined })}
              />
            )}
            {index > 0 && (
              <button class="button" aria-label={t('remove', { name: label })} onClick={remove}>
                ×
              </button>
            )}
          </div>
        );
      })}
      <div class="identity">
        <TextField
          of="armorClass"
          value={String(armorClass)}
          onText={(text) => redesign(designWith(seat, { armorClass: numberIn(text) }))}
        />
        <button
          class="button"
          disabled={blows >= LIMITS.blows}
          onClick={() => rearrange(designOf([...attacks, { damage: '1d6' }]))}
        >
          {t('addAttack')}
        </button>
      </div>
    </details>
  );
}
