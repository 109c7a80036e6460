import { signal, useSignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { History } from './history.js';
import { Machine } from './machine.js';
import { t } from './texts.js';
import { Wallet } from './wallet.js';

const TABS = ['machine', 'contract'] as const;
type Tab = (typeof TABS)[number];

const tabInAddress = (): Tab => (location.hash === '#contract' ? 'contract' : 'machine');
const current = signal(tabInAddress());
addEventListener('hashchange', () => (current.value = tabInAddress()));

function choose(tab: Tab): void {
  const url = new URL(location.href);
  url.hash = tab === 'contract' ? tab : '';
  history.replaceState(null, '', url);
  current.value = tab;
  document.getElementById(`${tab}-tab`)?.focus();
}

function moveBetweenTabs(event: KeyboardEvent): void {
  const other = current.value === 'machine' ? 'contract' : 'machine';
  const targets: Record<string, Tab> = {
    ArrowLeft: other,
    ArrowRight: other,
    Home: 'machine',
    End: 'contract',
  };
  const target = targets[event.key];
  if (!target) return;
  event.preventDefault();
  choose(target);
}

/** Fetches the contract when it is first wanted, and then keeps it, with its results. */
function LazyContract({ wanted }: { wanted: boolean }) {
  const loaded = useSignal<{ ContractTab: ComponentType } | 'failed' | undefined>(undefined);
  useEffect(() => {
    if (!wanted) return;
    import('./contract/contract-tab.js').then(
      (module) => (loaded.value = module),
      () => (loaded.value = 'failed'),
    );
  }, [wanted]);
  if (typeof loaded.value === 'object') return <loaded.value.ContractTab />;
  return <p role="status">{t(loaded.value ? 'loadFailed' : 'loading')}</p>;
}

/** The page: the cash machine in one tab, and the contract in the other. */
export function Tabs() {
  const panel = (tab: Tab) =>
    ({
      id: `${tab}-panel`,
      role: 'tabpanel',
      'aria-labelledby': `${tab}-tab`,
      hidden: tab !== current.value,
    }) as const;
  return (
    <>
      <div class="atm-tabs" role="tablist" aria-label={t('tabs')} onKeyDown={moveBetweenTabs}>
        {TABS.map((tab) => (
          <button
            key={tab}
            id={`${tab}-tab`}
            role="tab"
            aria-selected={tab === current.value}
            aria-controls={`${tab}-panel`}
            tabIndex={tab === current.value ? 0 : -1}
            onClick={() => choose(tab)}
          >
            {t(`tab.${tab}`)}
          </button>
        ))}
      </div>
      <div class="atm-hall" {...panel('machine')}>
        <Wallet />
        <Machine />
        <History />
      </div>
      <div {...panel('contract')}>
        <LazyContract wanted={current.value === 'contract'} />
      </div>
    </>
  );
}
