import { useSignal, useSignalEffect } from '@preact/signals';
import type { ContractReport } from '@x/atm/contract';
import { MUTANTS } from '@x/atm/mutants';
import { Report } from './report.js';
import type { Job } from './run.worker.js';
import { describeMutant, t } from './texts.js';
import './contract.css';

const METHODS = [...new Set(MUTANTS.map(({ method }) => method))];
const FIRST_SHOWN = 'transfer-to-self-makes-money';

/** Pick an implementation; the contract judges it at once, in a worker. */
export function ContractTab() {
  const chosen = useSignal(FIRST_SHOWN);
  const strict = useSignal(false);
  const outcome = useSignal<ContractReport | 'running' | 'broken'>('running');

  useSignalEffect(() => {
    const job: Job = {
      mutant: MUTANTS.find(({ id }) => id === chosen.value),
      strict: strict.value,
    };
    const worker = new Worker(new URL('run.worker.ts', import.meta.url), { type: 'module' });
    outcome.value = 'running';
    worker.onmessage = ({ data }: MessageEvent<ContractReport>) => {
      outcome.value = data;
      worker.terminate();
    };
    worker.onerror = () => (outcome.value = 'broken');
    worker.postMessage(job);
    return () => worker.terminate();
  });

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
                {MUTANTS.filter((mutant) => mutant.method === method).map((mutant) => (
                  <option key={mutant.id} value={mutant.id}>
                    {describeMutant(mutant)}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        <label class="row strict">
          <input
            type="checkbox"
            checked={strict}
            onChange={({ currentTarget }) => (strict.value = currentTarget.checked)}
          />
          {t('strict')}
        </label>
      </div>
      <p
        role="status"
        class="verdict"
        data-passed={typeof report === 'string' ? undefined : String(report.passed)}
      >
        {typeof report === 'string' ? t(report) : t(report.passed ? 'passes' : 'fails')}
      </p>
      {typeof report !== 'string' && <Report report={report} />}
    </div>
  );
}
