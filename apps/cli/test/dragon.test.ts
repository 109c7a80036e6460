import { describe, expect, test } from 'vitest';
import { quartet } from './quartet.js';

const dragon = (line) => quartet(['dragon', ...line.split(' ')]);
const json = (line) => JSON.parse(dragon(`${line} --json`).stdout);

describe('fight', () => {
  test('plays the scenario, and ends with the dead one, the gold and the last position', () => {
    const { status, stdout } = dragon('fight');
    expect(status).toBe(0);
    expect(stdout).toContain('(50, 100) → (10, 20) → (0, 40) → (5, 40) → (20, 35) → (20, 40)');
    expect(stdout).toMatch(
      /\n(Twardowski|Wawelski) is dead\. Gold dropped: \d+\. Last position: \(20, 40\)\.\n$/,
    );
    expect(dragon(`fight --seed ${/^Seed (\d+)/.exec(stdout)[1]}`).stdout).toBe(stdout);
  });

  test('takes one value for the party, or one for each hero', () => {
    const { start, events, outcome } = json(
      'fight --heroes Mage,druid --hero-hp 500 --hero-armor 20,1 --hero-name A,B --first hero',
    );
    expect(start.heroes).toMatchObject([
      { name: 'A', kind: 'mage', hp: 500, armor: 20 },
      { name: 'B', kind: 'druid', hp: 500, armor: 1 },
    ]);
    expect([events.find(({ type }) => type === 'struck').by, outcome]).toEqual([0, 'hero']);
  });

  test('a name cannot steer the terminal', () => {
    expect(dragon('fight --dragon-name \x1b[2J').stdout).not.toContain('\x1b');
  });
});

describe('odds', () => {
  test('prints the chances, and histograms that leave nothing out', () => {
    const [summary, ...histograms] = dragon('odds').stdout.split('\n\n');
    expect(summary).toBe(
      'Hero wins    0.1758% (1 in 569)\nDragon wins  99.82%\nMean turns   4.525',
    );
    expect(histograms).toHaveLength(3);
    for (const histogram of histograms) {
      const shares = histogram.match(/[\d.]+(?=%)/g).map(Number);
      expect(shares.reduce((a, b) => a + b)).toBeCloseTo(100, 0);
    }
  });

  test('gives JSON, with fractions if asked', () => {
    const result = json(
      'odds --exact --dragon-hp 1 --hero-hp 1 --dragon-damage 0-1 --hero-damage d2-1',
    );
    expect(result.exact).toEqual({ heroWins: '1/3', dragonWins: '2/3', meanRounds: '4/3' });
    expect(result.heroWins).toBeCloseTo(1 / 3, 14);
  });

  test("lists each hero's chance to survive", () => {
    expect(dragon('odds --heroes mage,rogue --hero-armor 0,20').stdout).toMatch(/rogue +100%/);
  });
});

describe('a set-up file', () => {
  const ogre = { hp: 20, armorClass: 13, attacks: [{ damage: '1d12+3', toHit: 5 }] };
  const attacks = [
    { damage: '1d8+4', toHit: 7, times: 2 },
    { damage: 3, hitChance: 0.6 },
  ];
  const party = {
    dragons: [ogre, { hp: 7, damage: { weights: { 0: 3, 5: 1 } } }],
    heroes: [{ class: 'Mage', hp: 44, armorClass: 18, attacks }],
    seed: 4,
  };
  const run = (line, text = JSON.stringify(party)) =>
    quartet(['dragon', ...line.split(' '), '--setup', '-'], { input: text });

  test('gives odds, to the end or for some turns', () => {
    expect(run('odds').stdout).toMatch(/^Hero wins +99.71%.*Dragon 2 +dragon +0.29%/s);
    expect(run('odds --rounds 1').stdout).toMatch(/Undecided.*Dragon hit points by then/s);
  });

  test('shows death apart from low hit points', () => {
    const duel = (hp) => JSON.stringify({ dragon: { hp: 99, damage: '1d60' }, hero: { hp } });
    expect(run('odds --rounds 1', duel(3)).stdout).toMatch(/then\n +0 +96.7%.*\n +1 +1.7%.*\n +2 /);
    expect(run('odds --rounds 1', duel(40)).stdout).toMatch(/then\n +0 +35.0%.*\n +1-4 +6.7%/);
    expect(run('balance --knob hero-to-hit', duel(3)).stdout).toContain('nobody rolls to hit');
  });

  test('is played from its own seed', () => {
    expect(run('fight').stdout).toMatch(
      /^Seed 4\n.*2 × 1d8\+4 at \+7 to hit and 3 at 60%.* misses /s,
    );
  });

  test('is balanced by every knob', () => {
    const { changes } = JSON.parse(run('balance --chance 0.99 --json').stdout);
    const { nearest } = changes.find(({ knob }) => knob === 'hero-armor-class');
    expect(nearest.setup.heroes[0].armorClass).toBe(18 + nearest.change);
  });

  test.each([
    ['odds', '{"dragons":[{"hp":0}],"hero":{}}', 'standard input: dragons.0.hp must be 1 or more'],
    ['odds --hero-hp 5', '{}', "cannot be used with option '--hero-hp"],
  ])('%s with %s is refused', (line, text, message) => {
    expect(run(line, text)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe('balance', () => {
  test('prints the nearest change, as a flag that gives the promised chance', () => {
    const row = /^dragon-damage +-8 +(\S+) +(.+)$/m.exec(dragon('balance --chance 0.4').stdout);
    expect(dragon(`odds ${row[2]}`).stdout).toContain(`Hero wins    ${row[1]}`);
  });

  test('reads a chance in per cent, with a decimal comma', () => {
    expect(json('balance --knob hero-hp --chance 50,0%')).toMatchObject({
      chance: 0.5,
      changes: [{ knob: 'hero-hp', change: 100, value: '125-175' }],
    });
  });
});

test.each([
  ['fight --hero-armor 20 --dragon-armor 12', 'cannot end'],
  ['odds --hero-damage 0 --dragon-damage 0', 'cannot end'],
  ['balance --knob dragon-armor', 'out of reach'],
])('%s is a negative answer', (line, answer) => {
  expect(dragon(line)).toMatchObject({ status: 1, stdout: expect.stringContaining(answer) });
});

test.each([
  ['fight --hero-name=', '--hero-name must have at least one character'],
  ['odds --dragon-hp NaN', '--dragon-hp must be a whole number (7), a range (5-20) or dice'],
  ['odds --dragon-armor 1.5', '--dragon-armor must be a whole number'],
  ['odds --heroes bard', '--heroes must be one of warrior'],
  ['odds --heroes mage,mage --hero-hp 1,2,3', '--hero-hp has 3 values for 2 heroes'],
  ['odds --hero-hp 1000000', '--hero-hp is past the limit of 100000'],
  ['balance --chance 50', 'such as 0.5 or 50%'],
  ['balance --knob luck', '--knob must be one of hero-hp'],
])('%s is refused', (line, message) => {
  expect(dragon(line)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
