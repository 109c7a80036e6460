import { useEffect, useRef } from 'preact/hooks';
import { onDrag } from '../shell/drag.js';
import { runFrames } from '../shell/frames.js';
import { draw } from './draw.js';
import { clamp, HEIGHT, WIDTH } from './scene.js';
import { advance, choice, press, running, scene, target } from './session.js';
import { t } from './texts.js';

const KEY_STEP = 10;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function aimAt({ currentTarget, clientX, clientY }: PointerEvent): void {
  const { left, top, height } = (currentTarget as Element).getBoundingClientRect();
  target.value = {
    x: ((clientX - left) * HEIGHT) / height,
    y: ((clientY - top) * HEIGHT) / height,
  };
}

function release(event: PointerEvent): void {
  aimAt(event);
  press();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const arrow = ARROWS[event.key];
  if (arrow) {
    const step = event.shiftKey ? 1 : KEY_STEP;
    const x = clamp(target.value.x + step * arrow[0], 0, scene.value.width ?? WIDTH);
    target.value = { x, y: clamp(target.value.y + step * arrow[1], 0, HEIGHT) };
  } else if (event.key === 'Enter' || event.key === ' ') press();
  else return;
  event.preventDefault();
}

/** The box of discs. It also drives their clock. */
export function Stage() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    const mounted = new AbortController();
    let drawn: unknown[] = [];
    runFrames(mounted.signal, (seconds) => {
      const showsTarget = element.matches(':focus-visible') || scene.peek().aim !== undefined;
      const shown = [scene.peek(), target.peek(), showsTarget, element.clientWidth];
      if (running.peek()) advance(seconds);
      else if (shown.every((part, index) => part === drawn[index])) return;
      drawn = shown;
      draw(element, scene.peek(), showsTarget ? target.peek() : undefined);
    });
    return () => mounted.abort();
  }, []);
  return (
    <canvas
      ref={canvas}
      role="application"
      tabIndex={0}
      aria-label={`${t(`about.${choice.value.name}`)} ${t('keys')}`}
      style={{ '--aspect': (scene.value.width ?? WIDTH) / HEIGHT }}
      {...onDrag({ scrolls: choice.value.name !== 'pool', end: release })}
      onPointerMove={aimAt}
      onKeyDown={onKeyDown}
    />
  );
}
