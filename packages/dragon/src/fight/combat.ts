import { damageDone, landingsOf } from '../blow.js';
import { enemyOf, isStalemate, type Side, turnOf } from '../lineup.js';
import { act, type CreatureAction, deathOf, setHp } from './act.js';
import type { AnyCreatureId, Creature } from './creature.js';
import type { CreatureEvent, FightEvent, HealEvent } from './events.js';
import { DRAGON_IDS } from './ids.js';
import { resumeRandom, throwDice, throwToHit } from './random.js';
import { type Fight, lineupOf, living, winnerOf } from './state.js';

/** A copy of a fight, which the functions here change, and its events so far. */
export interface Play {
  state: Fight;
  events: (FightEvent<AnyCreatureId> | HealEvent<AnyCreatureId>)[];
}

function idOf({ heroes, dragons }: Fight, creature: Creature): AnyCreatureId {
  return DRAGON_IDS[dragons.indexOf(creature)] ?? heroes.indexOf(creature);
}

function report({ state, events }: Play, creature: Creature, happened: CreatureEvent[]): void {
  for (const event of happened) {
    events.push(Object.assign({ type: event.type, who: idOf(state, creature) }, event));
    if (event.type === 'died') state.droppedGold += event.gold;
  }
}

/** Equal shares; the odd coins go to those in front. */
function shareGold({ state, events }: Play, winner: Side): void {
  living(state, winner).forEach((member, index, all) => {
    const gold = Math.ceil(state.droppedGold / (all.length - index));
    state.droppedGold -= gold;
    member.gold += gold;
    events.push({ type: 'looted', who: idOf(state, member), gold });
  });
}

function endIfDecided(play: Play): void {
  const { state, events } = play;
  const winner = winnerOf(state);
  if (winner) shareGold(play, winner);
  state.outcome = winner ?? (isStalemate(lineupOf(state)) ? 'stalemate' : null);
  if (state.outcome) events.push({ type: 'ended', outcome: state.outcome, rounds: state.rounds });
}

/** Does something to one creature, which may end the fight. */
export function actOn(play: Play, creature: Creature, action: CreatureAction): void {
  report(play, creature, act(creature, action));
  if (action.type === 'hurt') endIfDecided(play);
}

/** Gives a function that plays one turn, so that a long fight reads its rolls only once. */
export function turnPlayer(play: Play): () => void {
  const { state, events } = play;
  const lineup = lineupOf(state);
  const members = { dragon: living(state, 'dragon'), hero: living(state, 'hero') };
  const volleys = turnOf(lineup);
  let mayHaveEnded = true;

  return () => {
    const random = resumeRandom(state.random);
    events.push({ type: 'turn-started', round: ++state.rounds });
    for (const { side, blows } of volleys) {
      const enemy = enemyOf(side);
      for (const { by, attack } of blows) {
        const striker = members[side][by]!;
        const front = members[enemy].findIndex(({ hp }) => hp > 0);
        const victim = members[enemy][front];
        if (striker.hp === 0 || !victim) continue;

        const landing = throwToHit(landingsOf(attack, lineup[enemy][front]!), random);
        const thrown = landing ? throwDice(landing.roll, random) : 0;
        const damage = landing ? damageDone(landing, thrown) : 0;
        events.push({
          type: 'struck',
          who: idOf(state, victim),
          by: idOf(state, striker),
          roll: Math.max(0, thrown),
          damage,
          ...setHp(victim, victim.hp - damage),
          ...(landing ? landing.critical && { critical: true } : { missed: true }),
        });
        report(play, victim, deathOf(victim));
        mayHaveEnded ||= victim.hp === 0;
      }
    }
    state.random = random.getState();
    if (mayHaveEnded) endIfDecided(play);
    mayHaveEnded = false;
  };
}
