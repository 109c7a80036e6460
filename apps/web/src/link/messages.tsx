import { useSignal } from '@preact/signals';
import type { Game, GameEvent } from '@x/link-path/game';
import { useLayoutEffect } from 'preact/hooks';
import { nameOf } from './kinds.js';
import { placeOf } from './orientation.js';
import { onGameEvent } from './session.js';
import { t } from './texts.js';

const TOAST_MS = 2500;

function describe(event: GameEvent, { board, pairsLeft }: Game): string {
  switch (event.type) {
    case 'matched':
      return `${t('said.matched', { kind: nameOf(event.kind), count: event.points })} ${t('said.pairsLeft', { count: pairsLeft })}`;
    case 'hinted': {
      const { from, to } = event.move;
      const kind = nameOf(board.cells[from.row]![from.col]!);
      return t('said.hinted', { kind, from: placeOf(from), to: placeOf(to) });
    }
    case 'mismatched':
    case 'shuffled':
      return t(`said.${event.reason}`);
    case 'undone':
      return t('said.undone');
    default:
      // A button's state, or the panel that takes the focus, tells the rest.
      return '';
  }
}

/** Tells a screen reader what happens, and everybody why the tiles shuffled by themselves. */
export function Messages() {
  const log = useSignal<{ id: number; text: string }[]>([]);
  const toast = useSignal('');
  useLayoutEffect(() => {
    let lastId = 0;
    let timer: number | undefined;
    return onGameEvent((event, game) => {
      const text = describe(event, game);
      // A new node is read out even if its text repeats. One step has at most two events to tell.
      if (text) log.value = [...log.peek().slice(-1), { id: ++lastId, text }];
      if (event.type !== 'shuffled' || event.reason === 'asked') return;
      toast.value = text;
      clearTimeout(timer);
      timer = setTimeout(() => (toast.value = ''), TOAST_MS);
    });
  }, []);
  return (
    <>
      <div class="visually-hidden" role="log">
        {log.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      {toast.value && (
        <p class="link-toast" aria-hidden="true">
          {toast.value}
        </p>
      )}
    </>
  );
}
