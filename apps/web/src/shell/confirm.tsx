import { render } from 'preact';
import { guardInput } from './guard.js';
import { t } from './texts.js';

/**
 * Asks before work is thrown away. Cancel has the focus, and Escape cancels too.
 * @param label names the button that goes ahead
 */
export function confirmFirst(question: string, label: string, action: () => void): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.className = 'card';
  dialog.ariaLabel = question;
  dialog.onclose = () => dialog.remove();
  // The page's own shortcuts must not act behind the question.
  dialog.onkeydown = (event) => event.stopPropagation();
  function answer(chosen?: () => void): void {
    dialog.close();
    guardInput('double-tap');
    chosen?.();
  }
  render(
    <div class="stack">
      <p>{question}</p>
      <div class="row">
        <button class="button" onClick={() => answer()}>
          {t('cancel')}
        </button>
        <button class="button primary" onClick={() => answer(action)}>
          {label}
        </button>
      </div>
    </div>,
    dialog,
  );
  dialog.showModal();
  guardInput('double-tap');
}
