import { between, demand, list, object, positive } from './check.js';
import { Side } from './layout.js';
import type { Wall, WorldOptions } from './types.js';

const WALLS: readonly Wall[] = ['left', 'right', 'top', 'bottom'];

export const wallName = (side: number): Wall => WALLS[side - Side.Left]!;

/** The four walls. Each is an endless line. */
export class Box {
  readonly width: number;
  readonly height: number;
  readonly restitution: number;
  /** Where each wall stands, in the order of `Side`. An open one is infinitely far. */
  readonly lines = new Float64Array(4);

  constructor(options: WorldOptions) {
    const { width, height, restitution = 1, open = [] } = object('options', options);
    this.width = positive('width', width);
    this.height = positive('height', height);
    this.restitution = between('restitution', restitution, 0, 1);
    this.lines.set([0, width, 0, height]);
    for (const wall of list('open', open)) this.setOpen(wall, true);
  }

  setOpen(wall: Wall, open: boolean): void {
    const index = WALLS.indexOf(wall);
    demand(index >= 0, 'a wall', 'left, right, top or bottom', wall);
    const far = [-Infinity, Infinity][index & 1]!;
    this.lines[index] = open ? far : [0, this.width, 0, this.height][index]!;
  }

  openWalls(): Wall[] {
    return WALLS.filter((_, index) => !Number.isFinite(this.lines[index]));
  }

  /** Refuses a disc whose centre is past a closed wall, or which cannot fit between two. */
  admit(x: number, y: number, radius: number): void {
    [x, y].forEach((centre, axis) => {
      const [low, high] = [this.lines[2 * axis]!, this.lines[2 * axis + 1]!];
      between('xy'[axis]!, centre, low, high);
      between('radius', radius, 0, (high - low) / 2);
    });
  }
}
