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
    expect(summary).toMatch(
      /^Hero wins {4}0.1758% \(1 in 569\)\nDragon wins {2}99.82%\nMean turns {3}4.525\nMean hp lost 50.0 /,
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
    expect(result.exact).toEqual({
      heroWins: '1/3',
      dragonWins: '2/3',
      draw: '0/1',
      meanRounds: '4/3',
    });
    expect(result).toMatchObject({ heroWins: expect.closeTo(1 / 3, 14), margin: 0, sample: null });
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
    const { setup, change } = changes.find(({ knob }) => knob === 'hero-armor-class');
    expect(setup.heroes[0].armorClass).toBe(18 + change);
  });

  test('is balanced by one creature, with the knobs of its side', () => {
    const { changes } = JSON.parse(run('balance --who dragon-1 --json').stdout);
    expect(changes.filter(({ knob }) => knob.startsWith('hero'))).toEqual([]);
    expect(changes[0].setup.dragons.map(({ hp }) => hp)).toEqual([20, 7 + changes[0].change]);
  });

  const breath = { damage: '2d8', save: { dc: 12, half: true }, targets: 3, recharge: 5 };
  const table = JSON.stringify({
    dragon: { name: 'Imp', hp: 9, count: 3, target: 'Random', attacks: [breath, { damage: 2 }] },
    hero: { hp: 28, count: 2, attacks: [{ damage: '2d6', hitChance: '5/6' }] },
    order: 'Initiative',
  });

  test("is estimated where it has a table's rules, which is said beside the figure", () => {
    expect(run('odds', table).stdout).toMatch(
      /^Party wins +\d+\.\d% ± 1\.0 \(estimated from 10,000 fights, seed 1\).*dragon-2 +Imp #3/s,
    );
    expect(JSON.parse(run('odds --json --fights 400 --seed 9', table).stdout)).toMatchObject({
      margin: expect.closeTo(0.05),
      sample: { fights: 400, seed: 9 },
    });
    expect(run('fight', table).stdout).toMatch(/Imp #1 .*\(save 12 for half\).* initiative \d/);
  });

  test('is estimated where it is too large to calculate', () => {
    const huge = { hp: [1, 100_000], damage: [0, 2] };
    const { stdout } = run('odds --fights 10', JSON.stringify({ dragon: huge, hero: huge }));
    expect(stdout).toContain('estimated from 10 fights');
  });

  test('may end in a draw', () => {
    const text = JSON.stringify({ dragon: { hp: 1 }, hero: { hp: 1 }, order: 'simultaneous' });
    expect(run('odds', text).stdout).toContain('Draw         100%');
    expect(run('fight', text)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/a draw/),
    });
  });

  test('keeps its names in Windows-1250', () => {
    const text =
      '{"dragon":{"name":"\xafmij z B\xb3\xeakitnej G\xf3ry"},"hero":{"name":"\x8cwi\xeatos\xb3aw"}}';
    expect(run('fight', Buffer.from(text, 'latin1')).stdout).toMatch(
      /Żmij z Błękitnej Góry.*Świętosław/s,
    );
  });

  test.each([
    ['odds', '{"dragons":[{"hp":0}],"hero":{}}', 'standard input: dragons.0.hp must be 1 or more'],
    ['odds', '{"dragon":{"hp":5,\n"hp":6},"hero":{}}', 'line 2'],
    ['odds --exact', table, 'cannot be calculated exactly'],
    ['balance', table, 'balance needs exact odds, which order rules out'],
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

  test('gives a flag for the whole party, when one hero changes', () => {
    const { stdout } = dragon('balance --heroes mage,rogue --knob hero-hp --who 1');
    expect(stdout).toMatch(/--hero-hp 10-20,\d{3}-\d{3}/);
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
