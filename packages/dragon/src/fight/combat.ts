import { readRoll } from '../roll.js';
import { isStalemate } from '../setup.js';
import { condition, type Creature, type CreatureId } from './creature.js';
import type { FightEvent } from './events.js';
import { resumeRandom, throwDice } from './random.js';
import { type Fight, lineupOf, winnerOf } from './state.js';

/** A fight after some action, and what happened on the way. */
export interface StepResult {
  state: Fight;
  events: FightEvent[];
}

// The functions here change the result that they are given, which holds a copy of the fight.

function creature(state: Fight, who: CreatureId): Creature {
  return who === 'dragon' ? state.dragon : state.heroes[who]!;
}

function livingHeroIds(state: Fight): number[] {
  return [...state.heroes.keys()].filter((index) => state.heroes[index]!.hp > 0);
}

function wound(victim: Creature, damage: number) {
  Object.assign(victim, condition(victim.kind, Math.max(0, victim.hp - damage), victim.maxHp));
  return { damage, hp: victim.hp, status: victim.status };
}

function buryIfDead({ state, events }: StepResult, who: CreatureId): void {
  const victim = creature(state, who);
  if (victim.hp > 0) return;
  const { name, gold, position } = victim;
  events.push({ type: 'died', who, name, gold, position: { ...position } });
  state.droppedGold += gold;
  victim.gold = 0;
}

/** Equal shares; the odd coins go to those in front. */
function shareGold({ state, events }: StepResult, winners: CreatureId[]): void {
  winners.forEach((who, index) => {
    const gold = Math.ceil(state.droppedGold / (winners.length - index));
    state.droppedGold -= gold;
    creature(state, who).gold += gold;
    events.push({ type: 'looted', who, gold });
  });
}

function endIfDecided(result: StepResult): void {
  const { state, events } = result;
  const winner = winnerOf(state);
  if (winner) shareGold(result, winner === 'dragon' ? [winner] : livingHeroIds(state));
  const { dragon, heroes } = lineupOf(state);
  state.outcome = winner ?? (isStalemate(dragon, heroes) ? 'stalemate' : null);
  if (state.outcome) events.push({ type: 'ended', outcome: state.outcome, rounds: state.rounds });
}

/** Takes hit points off a creature, whatever its armour. */
export function hurt(result: StepResult, who: CreatureId, damage: number): void {
  result.events.push({ type: 'hurt', who, ...wound(creature(result.state, who), damage) });
  buryIfDead(result, who);
  endIfDecided(result);
}

/** The dragon strikes the first living hero, and every living hero strikes the dragon. */
export function playTurn(result: StepResult): void {
  const { state, events } = result;
  const random = resumeRandom(state.random);

  function strike(by: CreatureId, who: CreatureId): void {
    if (winnerOf(state)) return;
    const { name, damage } = creature(state, by);
    const victim = creature(state, who);
    const roll = throwDice(readRoll(damage, `the damage of ${name}`), random);
    const blow = wound(victim, Math.max(0, roll - victim.armor));
    events.push({ type: 'struck', who, by, roll, ...blow });
    buryIfDead(result, who);
  }

  state.rounds += 1;
  events.push({ type: 'turn-started', round: state.rounds });
  const target = livingHeroIds(state)[0]!;
  if (state.first === 'dragon') strike('dragon', target);
  for (const hero of livingHeroIds(state)) strike(hero, 'dragon');
  if (state.first === 'hero') strike('dragon', target);
  state.random = random.getState();
  endIfDecided(result);
}
