import { useSignal } from '@preact/signals';
import type { ContractReport } from '@x/atm/contract';
import { type Mutant, mutantInPolish, MUTANTS, RACY_MUTANTS } from '@x/atm/mutants';
import { useLayoutEffect } from 'preact/hooks';
import { language } from '../../shell/settings.js';
import { startWorker } from '../../shell/worker.js';
import { Report, Verdict } from './report.js';
import type { Job } from './run.worker.js';
import { t } from './texts.js';
import './contract.css';

const FAULTS = [...MUTANTS, ...RACY_MUTANTS];
const METHODS = [...new Set(FAULTS.map(({ method }) => method))];
const FIRST_SHOWN = 'transfer-to-self-makes-money';

const describe = (mutant: Mutant) =>
  language.value === 'pl' ? mutantInPolish(mutant) : mutant.description;

/** Pick an implementation; the contract judges it at once, in a worker. */
export function ContractTab() {
  const chosen = useSignal(FIRST_SHOWN);
  const strict = useSignal(false);
  const outcome = useSignal<ContractReport | 'running' | 'broken'>('running');
  const attempt = useSignal(0);
  const mutant = FAULTS.find(({ id }) => id === chosen.value);

  useLayoutEffect(() => {
    const worker = startWorker(
      () => new Worker(new URL('run.worker.ts', import.meta.url), { type: 'module' }),
      () => (outcome.value = 'broken'),
    );
    outcome.value = 'running';
    worker?.addEventListener('message', ({ data }: MessageEvent<ContractReport>) => {
      outcome.value = data;
      worker.terminate();
    });
    worker?.postMessage({ mutant, strict: strict.value } satisfies Job);
    return () => worker?.terminate();
  }, [mutant, strict.value, attempt.value]);

  const report = outcome.value;
  return (
    <div class="contract stack">
      <div class="card stack">
        <p>{t('intro')}</p>
        <label class="field">
          {t('implementation')}
          <select
            value={chosen}
            onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
          >
            <option value="reference">{t('reference')}</option>
            {METHODS.map((method) => (
              <optgroup key={method} label={method}>
                {FAULTS.filter((mutant) => mutant.method === method).map((mutant) => (
                  <option key={mutant.id} value={mutant.id}>
                    {describe(mutant)}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        {mutant && (
          <p class="chosen">
            <b>{t('fault')}</b> {describe(mutant)}
          </p>
        )}
        <label class="option">
          <input
            type="checkbox"
            checked={strict}
            onChange={({ currentTarget }) => (strict.value = currentTarget.checked)}
          />
          {t('strict')}
        </label>
      </div>
      <div role="status">
        {typeof report === 'string' ? (
          <p class="verdict">{t(report)}</p>
        ) : (
          <Verdict report={report} />
        )}
      </div>
      {report === 'broken' && (
        <button class="button" onClick={() => attempt.value++}>
          {t('retry')}
        </button>
      )}
      {typeof report !== 'string' && <Report report={report} />}
    </div>
  );
}
