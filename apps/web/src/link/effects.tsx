// What a match or a mismatch leaves on screen for a moment. None of it takes a click.
import { useSignal } from '@preact/signals';
import type { Cell } from '@x/link-path';
import type { GameEvent } from '@x/link-path/game';
import { useLayoutEffect } from 'preact/hooks';
import { prefersReducedMotion } from '../shell/settings.js';
import { Face, hueOf } from './kinds.js';
import { turned } from './orientation.js';
import { onGameEvent } from './session.js';
import { placeAt } from './sprites.js';

type Shown = Extract<GameEvent, { type: 'matched' | 'mismatched' }>;
interface Size {
  rows: number;
  cols: number;
}
interface Point {
  x: number;
  y: number;
}

const LIFETIME_MS = 700;
const STILL_LIFETIME_MS = 350;
/** How far outside the tiles the beam runs, in cells. A whole cell of margin would waste a phone. */
const MARGIN = 0.14;
const SPARKS_PER_TILE = 9;
const GOLDEN_ANGLE = 2.4;

function pointOf(cell: Cell, { rows, cols }: Size): Point {
  const { row, col } = turned(cell);
  const centre = (index: number, count: number) =>
    Math.max(-MARGIN, Math.min(count + MARGIN, index + 0.5));
  return { x: centre(col, cols), y: centre(row, rows) };
}

/** A burst at each tile, and a trail along the beam. */
function sparksAlong(points: Point[]) {
  const bursts = [points[0]!, points.at(-1)!].flatMap((point) =>
    Array.from({ length: SPARKS_PER_TILE }, () => ({ ...point, reach: 0.95 })),
  );
  const trail = points.slice(1).flatMap((end, index) => {
    const { x, y } = points[index]!;
    const count = Math.ceil(1.5 * Math.hypot(end.x - x, end.y - y));
    return Array.from({ length: count }, (_, n) => ({
      x: x + ((end.x - x) * n) / count,
      y: y + ((end.y - y) * n) / count,
      reach: 0.4,
    }));
  });
  return [...bursts, ...trail];
}

/** The line between two tiles, for an SVG whose unit is a cell. */
export function Beam({ points }: { points: string }) {
  return (
    <g class="link-beam">
      {['glow', 'body', 'core'].map((part) => (
        <polyline key={part} class={part} points={points} pathLength={1} />
      ))}
    </g>
  );
}

function Match({ event, size }: { event: Extract<Shown, { type: 'matched' }>; size: Size }) {
  const { move, kind, path, points } = event;
  const corners = path.map((cell) => pointOf(cell, size));
  const line = corners.map(({ x, y }) => `${x},${y}`).join(' ');
  const sparks = prefersReducedMotion() ? [] : sparksAlong(corners);
  return (
    <div class="link-layer" style={{ '--hue': hueOf(kind) }}>
      {[move.from, move.to].map((cell, index) => (
        <div key={index} class="link-sprite link-fading" style={placeAt(cell)}>
          <Face kind={kind} />
        </div>
      ))}
      <svg class="link-layer" viewBox={`0 0 ${size.cols} ${size.rows}`}>
        <Beam points={line} />
        {sparks.map(({ x, y, reach }, index) => (
          <circle
            key={index}
            class="link-spark"
            cx={x}
            cy={y}
            r={0.05 + 0.02 * (index % 3)}
            style={{
              '--to': `${reach * Math.cos(index * GOLDEN_ANGLE)}px ${reach * Math.sin(index * GOLDEN_ANGLE)}px`,
              '--tint': (index % 4) * 35,
            }}
          />
        ))}
      </svg>
      <div class="link-sprite link-points" style={placeAt(move.to)}>
        <b data-text={`+${points}`} />
      </div>
    </div>
  );
}

export function Effects({ size }: { size: Size }) {
  const shown = useSignal<{ id: number; event: Shown }[]>([]);
  useLayoutEffect(() => {
    let lastId = 0;
    return onGameEvent((event) => {
      if (event.type === 'undone' || event.type === 'paused') shown.value = [];
      const isBlocked = event.type === 'mismatched' && event.reason === 'blocked';
      if (event.type !== 'matched' && !isBlocked) return;
      const id = ++lastId;
      shown.value = [...shown.peek(), { id, event }];
      const remove = () => (shown.value = shown.peek().filter((effect) => effect.id !== id));
      setTimeout(remove, prefersReducedMotion() ? STILL_LIFETIME_MS : LIFETIME_MS);
    });
  }, []);

  return (
    <div class="link-layer link-effects" aria-hidden="true">
      {shown.value.map(({ id, event }) =>
        event.type === 'matched' ? (
          <Match key={id} event={event} size={size} />
        ) : (
          <div key={id}>
            <div class="link-sprite link-blocked" style={placeAt(event.move.from)} />
            <div class="link-sprite link-blocked" style={placeAt(event.move.to)} />
          </div>
        ),
      )}
    </div>
  );
}
