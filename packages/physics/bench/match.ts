import { type Engine, FRAME, load, type Run, type Setting } from './engines/engine.js';
import { median, sum, timed } from './measure.js';
import type { Scene, SceneDisc } from './scenes.js';

/** An overlap counts if it is still there so many frames later. Passing ones are forgiven. */
const LASTING_FRAMES = 15;
const FRAMES_A_SECOND = 60;

/** What a player does before a frame. It keeps `discs` in step with the run, when it edits it. */
export type Player = (frame: number, discs: SceneDisc[]) => ((run: Run) => void) | undefined;

export interface Match {
  scene: Scene;
  seconds: number;
  newPlayer?: () => Player;
}

interface Result {
  /** The time of each frame, edits and the reading of positions included. */
  frames: number[];
  milliseconds: number;
  /** The deepest lasting overlap, in radii of the smaller disc: the median of one check a second. */
  overlap: number;
}

/** How deep a disc lies in another, or in the walls if the other is itself. */
function depth({ width, height }: Scene, p: SceneDisc, q: SceneDisc): number {
  if (p === q) return p.fixed ? 0 : 1 - Math.min(p.x, p.y, width - p.x, height - p.y) / p.radius;
  const distance = Math.sqrt((p.x - q.x) ** 2 + (p.y - q.y) ** 2);
  return (p.radius + q.radius - distance) / Math.min(p.radius, q.radius);
}

function overlapsOf(scene: Scene, discs: SceneDisc[]) {
  const overlaps = [];
  for (const [index, p] of discs.entries()) {
    for (let other = 0; other <= index; other++) {
      const deep = depth(scene, p, discs[other]!);
      if (deep > 0) overlaps.push({ p, q: discs[other]!, deep });
    }
  }
  return overlaps;
}

/** Plays a match once. Overlaps are checked in its second half, outside the time taken. */
export function playMatch(engine: Engine, match: Match, setting: Setting): Result {
  const { scene, seconds, newPlayer } = match;
  const run = load(engine, scene, setting);
  const discs = scene.discs.map((disc) => ({ ...disc }));
  const positions = new Float64Array(2 * discs.length + 1000);
  const player = newPlayer?.();
  const count = Math.round(seconds / FRAME);
  const [frames, depths]: [number[], number[]] = [[], []];
  let earlier: ReturnType<typeof overlapsOf> = [];
  for (let frame = 0; frame < count; frame++) {
    const edit = player?.(frame, discs);
    const work = () => {
      edit?.(run);
      run.frame(positions, setting[0]);
    };
    frames.push(timed(work));
    const untilCheck = (count - 1 - frame) % FRAMES_A_SECOND;
    if (!player && untilCheck !== 0 && untilCheck !== LASTING_FRAMES) continue;
    for (const [index, disc] of discs.entries()) {
      if (!disc.fixed) [disc.x, disc.y] = [positions[2 * index]!, positions[2 * index + 1]!];
    }
    if (frame < count / 2) continue;
    if (untilCheck === LASTING_FRAMES) earlier = overlapsOf(scene, discs);
    if (untilCheck !== 0) continue;
    const kept = earlier.filter(({ p, q }) => discs.includes(p) && discs.includes(q));
    depths.push(Math.max(0, ...kept.map(({ p, q, deep }) => Math.min(deep, depth(scene, p, q)))));
  }
  run.free();
  return { frames, milliseconds: sum(frames), overlap: median(depths) };
}
