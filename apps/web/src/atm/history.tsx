import { useSignal } from '@preact/signals';
import { formatAmount } from '@x/atm';
import { confirmFirst } from '../shell/confirm.js';
import { language } from '../shell/settings.js';
import { bank, nameOf, type Operation, resetBank } from './demo-bank.js';
import { eject } from './session.js';
import { t } from './texts.js';

const SIGNS = { deposit: '+', withdraw: '−', transfer: '', 'change-pin': '' };

function Line({ type, time, customer, recipient, amount }: Operation) {
  const when = new Date(time);
  return (
    <li>
      <b>{t(`operation.${type}`)}</b>
      <b class={type}>{amount !== undefined && SIGNS[type] + formatAmount(amount)}</b>
      <span>
        {nameOf(customer)}
        {recipient !== undefined && ` → ${nameOf(recipient)}`}
      </span>
      <time dateTime={when.toISOString()}>
        {when.toLocaleString(language.value, {
          day: 'numeric',
          month: 'short',
          hour: '2-digit',
          minute: '2-digit',
          hourCycle: 'h23',
        })}
      </time>
    </li>
  );
}

/** The recent operations of all the demo cards, and the way back to the start. */
export function History() {
  const { operations } = bank.value;
  const wasReset = useSignal(false);
  function reset() {
    eject();
    resetBank();
    wasReset.value = true;
  }
  return (
    <section class="atm-history card stack" aria-labelledby="atm-recent">
      <h2 id="atm-recent">{t('recent')}</h2>
      <p class="muted" role="status" hidden={operations.length > 0}>
        {t(wasReset.value ? 'wasReset' : 'noOperations')}
      </p>
      {operations.length > 0 && (
        <ol tabIndex={0} aria-labelledby="atm-recent">
          {operations.map((operation, index) => (
            <Line key={operations.length - index} {...operation} />
          ))}
        </ol>
      )}
      <button
        class="button"
        onClick={() =>
          operations.length > 0 ? confirmFirst(t('reset.question'), t('reset'), reset) : reset()
        }
      >
        {t('reset')}
      </button>
    </section>
  );
}
