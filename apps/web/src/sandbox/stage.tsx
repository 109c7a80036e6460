import { useEffect, useRef } from 'preact/hooks';
import { runFrames } from '../shooter/frames.js';
import { draw } from './draw.js';
import { WIDTH } from './scenes.js';
import { advance, blast, choice, running, scene } from './session.js';
import { t } from './texts.js';

function blastAtPointer(event: MouseEvent): void {
  const scale = WIDTH / (event.currentTarget as Element).clientWidth;
  blast(event.offsetX * scale, event.offsetY * scale);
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
      draw(element, scene.peek());
    });
    return () => mounted.abort();
  }, []);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={t(`about.${choice.value.name}`)}
      onClick={blastAtPointer}
    />
  );
}
