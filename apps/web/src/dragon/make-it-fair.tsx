import { useSignal } from '@preact/signals';
import { type Knob, KNOBS } from '@x/dragon';
import scales from '~icons/fluent-emoji-flat/balance-scale';
import { Icon } from '../shell/icon.js';
import { formatNumber } from '../shell/translate.js';
import { createCalculator } from './calculator.js';
import type { Answer } from './calculator.worker.js';
import { design } from './design.js';
import { SelectField } from './fields.js';
import { excuse, percent } from './format.js';
import type { Design } from './link.js';
import { t } from './texts.js';
import { edit } from './undo.js';

const CHANCES = [0.1, 0.25, 0.5, 0.75, 0.9, 0.99];
const solver = createCalculator('balance');

function verdictOn(knob: Knob, answer: Answer<'balance'>): string {
  if (typeof answer === 'string') return excuse(answer);
  if (!answer.value) return t('outOfReach');
  const { change, heroWins } = answer.value;
  if (change === 0) return t('alreadyThere', { chance: percent(heroWins) });
  const amount = formatNumber(change, { signDisplay: 'always' }).replace('-', '−');
  return t('balanced', { knob: t(knob), amount, chance: percent(heroWins) });
}

/** Turns one knob to come as near as it can to a wanted chance. */
export function MakeItFair() {
  const knob = useSignal<Knob>('hero-hp');
  const chance = useSignal(0.5);
  const last = useSignal<{ after: Design; text: () => string } | undefined>(undefined);

  function solve(): void {
    const before = design.value;
    const options = { knob: knob.value, chance: chance.value };
    solver.ask([before, options], (answer) => {
      // The visitor has changed the numbers meanwhile, and must not lose that.
      if (design.value !== before) return;
      const found = typeof answer === 'string' ? undefined : answer.value;
      if (found?.change) edit(found.setup as Design);
      last.value = { after: design.value, text: () => verdictOn(options.knob, answer) };
    });
  }

  const shown = last.value?.after === design.value ? last.value : undefined;
  return (
    <div class="fair">
      <SelectField
        label={t('knob')}
        value={knob.value}
        values={KNOBS}
        nameOf={t}
        onChoose={(chosen) => (knob.value = chosen)}
      />
      <SelectField
        label={t('wanted')}
        value={chance.value}
        values={CHANCES}
        nameOf={percent}
        onChoose={(chosen) => (chance.value = chosen)}
      />
      <button class="button primary" onClick={solve}>
        <Icon svg={scales} />
        {t(chance.value === 0.5 ? 'makeItFair' : 'balance')}
      </button>
      <p role="status">{solver.busy.value ? t('working') : shown?.text()}</p>
    </div>
  );
}
