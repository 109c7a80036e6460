import { useLayoutEffect, useRef } from 'preact/hooks';
import { bank } from './demo-bank.js';
import { eject, insert, inserted } from './session.js';
import { t } from './texts.js';

/** The demo cards, each with its current PIN. */
export function Wallet() {
  const inMachine = inserted.value;
  const lastUsed = useRef<HTMLElement | undefined>(undefined);
  useLayoutEffect(() => {
    // The focus comes back with the card, unless it is busy elsewhere.
    const adrift = document.activeElement?.matches('body, .atm-machine, .atm-machine *');
    if (inMachine === undefined && adrift) lastUsed.current?.focus();
  }, [inMachine]);

  return (
    <section class="atm-wallet" aria-labelledby="atm-cards">
      <h2 id="atm-cards">{t('cards')}</h2>
      {bank.value.customers.map(({ name, pin }, customer) => (
        <button
          key={customer}
          data-card={customer}
          aria-pressed={customer === inMachine}
          onClick={(event) => {
            lastUsed.current = event.currentTarget;
            if (customer === inMachine) eject();
            else insert(customer);
          }}
        >
          <i />
          <b>{name}</b> <span>PIN {pin}</span>
        </button>
      ))}
    </section>
  );
}
