import { useSignal } from '@preact/signals';
import { BOARD, type CreatureId as Id, creatureIds, type Position } from '@x/dragon';
import { useRef } from 'preact/hooks';
import { onDrag } from '../shell/drag.js';
import { creature, fight, log, moveByHand } from './playback.js';
import { Portrait } from './portrait.js';
import { t } from './texts.js';

const STRIDE = 5;
const LONG_STRIDE = 50;
const DIRECTIONS = ['left', 'up', 'down', 'right'] as const;
/** The scenario keeps to one corner of the board, so the view shows no more than it must. */
const ZOOMS = [8, 4, 2];

/** The two front members come to stand face to face. */
const heroesFirst = () => [
  ...[...fight.value.heroes.keys()].reverse(),
  ...creatureIds(fight.value).filter((who) => typeof who === 'string'),
];
const positions = () => heroesFirst().map((who) => creature(who).position);

function zoomToFit(): number {
  const fits = (zoom: number) =>
    positions().every(({ x, y }) => x * zoom < BOARD.width && y * zoom < BOARD.height);
  return ZOOMS.find(fits) ?? 1;
}

/** Those who stand in one place are drawn in a row, which leads away from the nearer edge. */
function placeInRow(index: number): number {
  const all = positions();
  const { x, y } = all[index]!;
  const together = [...all.keys()].filter((i) => all[i]!.x === x && all[i]!.y === y);
  return together.indexOf(index) - (together.length - 1) * ((x * zoomToFit()) / BOARD.width);
}

function DamageTaken({ who }: { who: Id }) {
  const { rounds } = fight.value;
  const start = log.value.findLastIndex(({ event }) => event.type === 'turn-started');
  const blows = log.value
    .slice(start)
    .flatMap(({ event }) => (event.type === 'struck' && event.who === who ? [event.damage] : []));
  if (blows.length === 0) return null;
  const damage = blows.reduce((sum, blow) => sum + blow);
  return (
    <span key={rounds} class="damage" aria-hidden="true" data-damage={damage ? `−${damage}` : 0} />
  );
}

/** The board, on which creatures are dragged, placed by a click, or moved by arrows. */
export function Board() {
  const chosen = useSignal<Id>(0);
  const wholeBoard = useSignal(false);
  const drag = useSignal<{ zoom: number; from: Position; grabbed: Position } | undefined>(
    undefined,
  );
  const field = useRef<HTMLDivElement>(null);
  const ids = heroesFirst();
  const selected = ids.includes(chosen.value) ? chosen.value : 0;
  const zoom = drag.value?.zoom ?? (wholeBoard.value ? 1 : zoomToFit());
  const view = { width: BOARD.width / zoom, height: BOARD.height / zoom };

  function pointedAt({ clientX, clientY }: MouseEvent): Position {
    const { left, top, width, height } = field.current!.getBoundingClientRect();
    return {
      x: Math.round(((clientX - left) / width) * view.width),
      y: Math.round(((clientY - top) / height) * view.height),
    };
  }

  function dragTo(who: Id, event: PointerEvent): void {
    if (!drag.value) return;
    const { from, grabbed } = drag.value;
    const { x, y } = pointedAt(event);
    moveByHand({ type: 'place', who, x: from.x + x - grabbed.x, y: from.y + y - grabbed.y });
  }

  function onKey(who: Id, event: KeyboardEvent): void {
    const direction = DIRECTIONS.find((name) => event.key.toLowerCase() === `arrow${name}`);
    if (!direction || event.altKey) return;
    event.preventDefault();
    moveByHand({ type: 'move', who, [direction]: event.shiftKey ? LONG_STRIDE : STRIDE });
  }

  const { name, position, status } = creature(selected);
  return (
    <>
      <div
        class={drag.value ? 'board dragging' : 'board'}
        role="group"
        aria-label={t('board')}
        onClick={(event) => moveByHand({ type: 'place', who: selected, ...pointedAt(event) })}
      >
        <div class="ground" ref={field} style={{ '--cells': view.width / (zoom > 2 ? 20 : 120) }}>
          <span class="corner">{`${view.width}, ${view.height}`}</span>
          {ids.map((who, index) => {
            const shown = creature(who);
            return (
              <button
                key={who}
                class={`token ${typeof who === 'string' ? 'dragon' : 'hero'}`}
                style={{
                  left: `${(100 * shown.position.x) / view.width}%`,
                  top: `${(100 * shown.position.y) / view.height}%`,
                  '--place': placeInRow(index),
                  '--crowd': ids.length,
                }}
                aria-label={t('standsAt', { name: shown.name, ...shown.position })}
                aria-pressed={who === selected}
                onFocus={() => (chosen.value = who)}
                onClick={(event) => event.stopPropagation()}
                onKeyDown={(event) => onKey(who, event)}
                {...onDrag({
                  start(event) {
                    chosen.value = who;
                    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
                    drag.value = { zoom, from: shown.position, grabbed: pointedAt(event) };
                  },
                  move: (event) => dragTo(who, event),
                  end: () => (drag.value = undefined),
                  cancel: () => (drag.value = undefined),
                })}
              >
                <Portrait of={shown} />
                <span class="life" style={{ '--share': `${(100 * shown.hp) / shown.maxHp}%` }} />
                <DamageTaken who={who} />
              </button>
            );
          })}
        </div>
      </div>
      <div class="row mover">
        {DIRECTIONS.map((direction) => (
          <button
            key={direction}
            class={`button arrow ${direction}`}
            aria-label={t(direction)}
            disabled={status === 'dead'}
            onClick={() => moveByHand({ type: 'move', who: selected, [direction]: STRIDE })}
          />
        ))}
        <span class="whereabouts">{t('standsAt', { name, ...position })}</span>
        <label class="tick">
          <input
            type="checkbox"
            checked={wholeBoard.value}
            onChange={(event) => (wholeBoard.value = event.currentTarget.checked)}
          />
          {t('wholeBoard')}
        </label>
        <p class="muted hint">{t('boardHint')}</p>
      </div>
    </>
  );
}
