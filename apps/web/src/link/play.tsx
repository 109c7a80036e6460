import { useComputed } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { BottomBar, togglePause, TopBar } from './bars.js';
import { Cells } from './cells.js';
import { Effects } from './effects.js';
import { Messages } from './messages.js';
import { turnedSize } from './orientation.js';
import { Panel } from './panel.js';
import { act, game, status } from './session.js';
import { Sprites } from './sprites.js';
import { t } from './texts.js';

const SHORTCUTS = new Map([
  ['h', () => act({ type: 'hint' })],
  ['s', () => act({ type: 'shuffle' })],
  ['u', () => act({ type: 'undo' })],
  ['escape', () => act({ type: 'cancel' })],
  ['p', togglePause],
]);

function onKeyDown({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (!repeat && !ctrlKey && !metaKey && !altKey) SHORTCUTS.get(key.toLowerCase())?.();
}

function Table() {
  // Taken one by one, so that the ticks of the clock do not draw the board again.
  const position = {
    board: useComputed(() => game.value!.board).value,
    selected: useComputed(() => game.value!.selected).value,
    hinted: useComputed(() => game.value!.hinted).value,
  };
  const now = status.value!;
  const size = turnedSize(position.board);
  return (
    <div class="link-table">
      <div class="link-board" style={{ '--rows': size.rows, '--cols': size.cols }}>
        {now === 'playing' && <Sprites {...position} />}
        {now === 'playing' && <Cells {...position} />}
        <Effects size={size} />
      </div>
      {now !== 'playing' && <Panel status={now} />}
    </div>
  );
}

export function Play() {
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <div class="link-stage">
      <TopBar />
      <Table />
      <BottomBar />
      <Messages />
      <p id="link-keys" class="muted link-small link-keys">
        {t('keys')}
      </p>
    </div>
  );
}
