// An encounter table: how one party fares against growing packs of monsters, and what would make
// four trolls a fight that the party wins four times in five.
import { balance, odds } from '@x/dragon';

const heroes = [
  { hp: 28, armorClass: 18, attacks: [{ damage: '1d8+3', toHit: 5 }] },
  { hp: 24, armorClass: 16, attacks: [{ damage: '1d6+2', toHit: 4 }] },
  { hp: 21, armorClass: 14, attacks: [{ damage: '1d6+3', toHit: 5, times: 2 }] },
];
const monsters = {
  bandit: { hp: '3d8+3', armorClass: 12, attacks: [{ damage: '1d8+2', toHit: 4 }] },
  troll: { hp: '4d10+8', armorClass: 13, attacks: [{ damage: '2d4+2', toHit: 5 }] },
};

// Any enemy goes in `dragons`.
const against = (monster, count) => ({
  heroes,
  dragons: Array(count).fill(monster),
  first: 'hero',
});
const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

for (const [name, monster] of Object.entries(monsters)) {
  for (const count of [4, 6]) {
    const { heroWins, heroSurvives, meanRounds } = odds(against(monster, count));
    // The hero in front is the first to die, so that one's chance is everyone's.
    const wins = `wins ${percent(heroWins)}, all live ${percent(heroSurvives[0])}`;
    console.log(`${count} × ${name}: ${wins}, ${meanRounds.toFixed(1)} turns`);
  }
}
// → 4 × bandit: wins 99.2%, all live 74.5%, 4.8 turns
// → 6 × bandit: wins 65.8%, all live 17.5%, 6.9 turns
// → 4 × troll: wins 56.7%, all live 11.4%, 8.1 turns
// → 6 × troll: wins 1.2%, all live 0.1%, 5.2 turns

const { nearest } = balance(against(monsters.troll, 4), { knob: 'dragon-hp', chance: 0.8 });
console.log(`Trolls of ${nearest.setup.dragons[0].hp} hit points: ${percent(nearest.heroWins)}`);
// → Trolls of 4d10+2 hit points: 78.7%
