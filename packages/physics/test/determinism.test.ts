import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { createWorld, restoreWorld } from './support/library.js';
import {
  collisionsTo,
  discsOf,
  fixture,
  lattice,
  throughJson,
  worldOf,
} from './support/helpers.js';
import { law } from './support/law.js';
import { scriptOf } from './support/other-engines.js';
import { playStory, tell } from './support/play-story.js';
import { anyStory } from './support/stories.js';
import { number, oneOf } from './support/values.js';

const told = (story, ...how) => tell(playStory(createWorld, story, ...how));
const COPIES = {
  'a clone': (world) => world.clone(),
  'a world restored from JSON': (world) => restoreWorld(throughJson(world.snapshot())),
};

law('the frame rate changes no bit', 30, anyStory, oneOf(60, 7, 144, 59.94), (story, rate) => {
  expect(told(story, rate)).toBe(told(story));
});

law('looking at a world changes no bit', 25, anyStory, (story) => {
  function look(world) {
    const probe = { x: 12, y: 12, radius: 3 };
    world.sweep({ ...probe, vx: 5, vy: -4 });
    world.overlapping(probe);
    world.positions();
    for (const id of world.bodies())
      [world.body, world.contacts, world.resting].map((f) => f.call(world, id));
    restoreWorld(world.snapshot());
    const copy = world.clone();
    copy
      .ids()
      .slice(0, 1)
      .forEach((id) => copy.remove(id));
    copy.add(probe);
    copy.openWall('bottom');
    copy.advance(0.3);
    return world;
  }
  expect(told(story, 3, look)).toBe(told(story));
});

for (const [name, copyOf] of Object.entries(COPIES)) {
  law(`${name} goes on with the same bits`, 40, anyStory, oneOf(1.1, 7), (story, rate) => {
    expect(told(story, rate, copyOf)).toBe(told(story));
  });

  law(`so does ${name} in a listener`, 40, anyStory, number(0, 20, 1), (story, count) => {
    const world = worldOf(story.options, story.bodies);
    const log = [];
    let copy;
    world.advanceTo(2, (collision) => {
      if (copy) log.push(collision);
      else if (world.collisions > count) copy = copyOf(world);
    });
    copy ??= copyOf(world);
    expect(tell({ log: collisionsTo(copy, 2), world: copy })).toBe(tell({ log, world }));
  });

  test(`so does ${name} of a pile, at every stage of settling`, () => {
    const options = { width: 24, height: 40, gravity: { y: 30 }, restitution: 0.3, friction: 0.3 };
    const edits = [{ time: 7, call: ['remove', 40] }];
    const story = { options, bodies: lattice(8, 6, 3), seconds: 9, edits };
    expect(told(story, 3.3, copyOf)).toBe(told(story));
  });
}

// A restored world sorts its bodies into cells afresh, so no cell may hide a collision.
test.each([{}, { gravity: { x: 3, y: 9 }, open: ['bottom', 'right'] }, { deceleration: 2 }])(
  'a crowd of many sizes in a corner of a wide world goes on the same when restored, with %j',
  (forces) => {
    const small = lattice(12, 12, 4).map((disc, n) => ({ ...disc, radius: 1 / (1 + (n % 5)) }));
    const giants = [3, 9, 27].map((radius) => ({
      x: 50 + 2 * radius,
      y: 28,
      vx: -2 * radius,
      vy: 5,
      radius,
    }));
    const fence = { x1: 0, y1: 49, x2: 60, y2: 52 };
    const bodies = [...small, ...giants, fence, { x: 20, y: 90, width: 30, height: 3, vy: -9 }];
    const story = { options: { width: 900, height: 900, ...forces }, bodies, seconds: 4 };
    expect(told(story, 2, COPIES['a world restored from JSON'])).toBe(told(story));
  },
);

test('JavaScriptCore gives the bits that Node gives', async ({ skip }) => {
  if (spawnSync('jsc', ['-e', '']).error) {
    const advice = "no jsc: install Debian's libjavascriptcoregtk-4.0-bin";
    expect(process.env.QUARTET_NO_SKIP, advice).toBeUndefined();
    console.error(`SKIPPED the comparison of JavaScript engines, with ${advice}`);
    skip(advice);
  }
  const script = await scriptOf(25);
  const folder = mkdtempSync(join(tmpdir(), 'quartet-jsc-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'stories.js'), `print(${script});`);
  const jsc = spawnSync('jsc', ['stories.js'], { cwd: folder, encoding: 'utf8', maxBuffer: 1e9 });
  expect(jsc.stdout).toBe(`${runInThisContext(script)}\n`);
});

test('the source uses no arithmetic that JavaScript engines may round differently', () => {
  const folder = new URL('../src/', import.meta.url);
  const code = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join('');
  expect(code).toContain('Math.sqrt');
  expect(code.match(/Math\.(a?(sin|cos|tan)|exp|log|pow|cbrt|hypot)\w*\(| \*\* /g)).toBeNull();
});

// The ends were written by version 1.1.0.
test.each(fixture('flights-1.1.0.json'))(
  'a world with no forces ends with the bits that it always has: %$',
  ({ story, collisions, end }) => {
    const { world } = playStory(createWorld, story);
    const discs = discsOf(world).map(({ x, y, vx, vy }) => [x, y, vx, vy]);
    expect(throughJson([world.collisions, discs])).toEqual([collisions, end]);
  },
);
