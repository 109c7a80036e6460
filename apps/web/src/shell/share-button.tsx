import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { dismiss, notify } from './notices.js';
import { t } from './texts.js';

const CONFIRMATION_MS = 2000;

interface Props {
  label: string;
  /** The query of the link to this page. */
  query: () => Record<string, string>;
}

/** Copies a link to this page, or shows the link where the clipboard is closed to us. */
export function ShareButton({ label, query }: Props) {
  const url = new URL(`?${new URLSearchParams(query()).toString()}`, location.href).href;
  const copied = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => () => dismiss('share'), [url]);
  async function share() {
    try {
      await navigator.clipboard.writeText(url);
      copied.value = url;
      setTimeout(() => copied.peek() === url && (copied.value = undefined), CONFIRMATION_MS);
    } catch {
      notify('share', () => t('copyByHand', { url }));
    }
  }
  return (
    <button class="button" aria-live="polite" onClick={() => void share()}>
      {copied.value === url ? t('copied') : label}
    </button>
  );
}
