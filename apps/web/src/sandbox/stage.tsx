import { useEffect, useRef } from 'preact/hooks';
import { runFrames } from '../shell/frames.js';
import { draw } from './draw.js';
import { advance, choice, press, running, scene } from './session.js';
import { t } from './texts.js';
import { WIDTH } from './world.js';

let pointer: [x: number, y: number] | undefined;

function pointAt(event: PointerEvent): [number, number] {
  const scale = WIDTH / (event.currentTarget as Element).clientWidth;
  return [event.offsetX * scale, event.offsetY * scale];
}

/** The box of discs. It also drives their clock. */
export function Stage() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    const mounted = new AbortController();
    let drawn: { scene: unknown; width: number } | undefined;
    runFrames(mounted.signal, (seconds) => {
      if (running.peek()) advance(seconds);
      else if (drawn?.scene === scene.peek() && drawn.width === element.clientWidth) return;
      drawn = { scene: scene.peek(), width: element.clientWidth };
      draw(element, scene.peek(), pointer && scene.peek().aim?.(...pointer));
    });
    return () => mounted.abort();
  }, []);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={t(`about.${choice.value.name}`)}
      style={{ touchAction: scene.value.aim ? 'none' : 'manipulation' }}
      onPointerMove={(event) => (pointer = pointAt(event))}
      onPointerLeave={() => (pointer = undefined)}
      onPointerUp={(event) => event.button === 0 && press(...pointAt(event))}
    />
  );
}
