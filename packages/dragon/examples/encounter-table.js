// An encounter table: how four heroes of level 3 fare against wolves, goblins and a young dragon,
// played as at a table. Then the hit points that would make a boss a fight won four times in five.
import { balance, estimate } from '@x/dragon';

const heroes = [
  { hp: 28, armorClass: 18, initiative: 1, attacks: [{ damage: '1d8+3', toHit: 5 }] },
  { hp: 24, armorClass: 16, attacks: [{ damage: '1d8+2', toHit: 4 }] },
  { hp: 21, armorClass: 14, initiative: 3, saveBonus: 5, attacks: [{ damage: '3d6+3', toHit: 5 }] },
  { hp: 17, armorClass: 12, initiative: 2, saveBonus: 2, attacks: [{ damage: '1d10', toHit: 5 }] },
];

const bite = { damage: '2d4+2', toHit: 4, advantage: true };
const wolf = { hp: '2d8+2', armorClass: 13, initiative: 2, attacks: [bite] };
const scimitar = { damage: '1d6+2', toHit: 4 };
const goblin = { hp: '2d6', armorClass: 15, initiative: 2, attacks: [scimitar] };
const breath = { damage: '5d8', save: { dc: 12, half: true }, targets: 3, recharge: 5 };
const wyrmling = {
  hp: '8d8+16',
  armorClass: 17,
  attacks: [{ damage: '1d10+4', toHit: 6 }, breath],
};

const encounters = {
  'Six wolves': { ...wolf, count: 6 },
  'Eight goblins': { ...goblin, count: 8 },
  'A wyrmling': wyrmling,
};
const percent = new Intl.NumberFormat('en', { style: 'percent' });

for (const [name, monster] of Object.entries(encounters)) {
  // Any enemy goes in `dragons`.
  const { heroWins, anyHeroDies, heroSurvives, meanHpLost } = estimate(
    { heroes, dragons: [{ ...monster, target: 'random' }], order: 'initiative' },
    { seed: 1, fights: 40_000 },
  );
  const [, , , wizardLives = 0] = heroSurvives;
  const [win, death, wizard] = [heroWins, anyHeroDies, 1 - wizardLives].map(percent.format);
  const lost = meanHpLost.hero.toFixed(0);
  console.log(`${name}: win ${win}, a death ${death}, the wizard's ${wizard}, ${lost} hp lost`);
}
// → Six wolves: win 44%, a death 91%, the wizard's 82%, 77 hp lost
// → Eight goblins: win 70%, a death 79%, the wizard's 70%, 66 hp lost
// → A wyrmling: win 45%, a death 87%, the wizard's 78%, 76 hp lost

// `balance` is exact, so its fight has no initiative and no random targets.
const boss = { hp: 120, armorClass: 15, attacks: [{ damage: '2d6+3', toHit: 5 }] };
const fair = balance(
  { heroes, dragons: [{ ...goblin, count: 2 }, boss] },
  { knob: 'dragon-hp', who: 'dragon-2', chance: 0.8 },
);
if (fair) console.log(`A boss of ${boss.hp + fair.change} hp: ${percent.format(fair.heroWins)}`);
// → A boss of 138 hp: 80%
