import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Attack, D20 } from '../blow.js';
import { type CreatureId, idOf } from '../ids.js';
import { blowsOf, enemyOf, type Fighter, type Side } from '../lineup.js';
import { chooseTargets, type Random, throwBlow, throwDie } from '../throws.js';
import { Work } from '../work.js';
import { deathOf, setHp } from './act.js';
import type { Creature } from './creature.js';
import { endIfDecided, report, type StepResult } from './result.js';
import { fighterOf, membersOf } from './state.js';

const STEPS_PER_ACTOR = 200;

interface Actor {
  id: CreatureId;
  side: Side;
  creature: Creature;
  fighter: Fighter;
  /** Its blows when no attack that recharges is ready. */
  usualBlows: Attack[];
  /** The enemy that it has picked in this turn. */
  aim?: Actor;
}

const isAlive = ({ creature }: Actor) => creature.hp > 0;
const initiativeOf = ({ creature }: Actor) => creature.initiativeRoll! + creature.initiative;

/** Plays the turns of one fight, and reads its rolls only once however many they are. */
export class TurnPlayer {
  /** The side `first`, then the other. */
  private readonly actors: Actor[];
  private readonly random: Random;
  private readonly work = new Work('this fight');
  private mayHaveEnded = true;

  constructor(private readonly result: StepResult) {
    const { state } = result;
    this.random = xoroshiro128plusFromState(state.random);
    this.actors = [state.first, enemyOf(state.first)].flatMap((side) =>
      membersOf(state, side).map((creature, index) => {
        const fighter = fighterOf(state, side, index);
        const usualBlows = blowsOf(fighter.attacks.filter(({ recharge }) => !recharge));
        return { id: idOf(side, index), side, creature, fighter, usualBlows };
      }),
    );
  }

  play(): void {
    const { state, events } = this.result;
    events.push({ type: 'turn-started', round: ++state.rounds });
    const acting = this.actors.filter(isAlive);
    this.work.spend(acting.length * STEPS_PER_ACTOR);
    if (state.order === 'initiative') {
      for (const { creature } of acting) creature.initiativeRoll ??= throwDie(D20, this.random);
      acting.sort((a, b) => initiativeOf(b) - initiativeOf(a));
    }
    if (state.order === 'alternate') this.alternate(acting);
    else for (const actor of acting) this.act(actor);
    state.random = this.random.getState();
    if (this.mayHaveEnded) endIfDecided(this.result);
    this.mayHaveEnded = false;
  }

  private act(actor: Actor): void {
    if (!isAlive(actor) && this.result.state.order !== 'simultaneous') return;
    for (const attack of this.beginToAct(actor)) this.strike(actor, attack);
  }

  private alternate(pair: Actor[]): void {
    const blows = pair.map((actor) => this.beginToAct(actor));
    for (let blow = 0; blows.some((own) => blow < own.length); blow++) {
      pair.forEach((actor, index) => {
        const attack = blows[index]![blow];
        if (attack && isAlive(actor)) this.strike(actor, attack);
      });
    }
  }

  /** Rolls to recharge, and gives the blows that the actor makes in this turn. */
  private beginToAct(actor: Actor): Attack[] {
    const { creature, fighter, usualBlows } = actor;
    const { attacks } = fighter;
    actor.aim = undefined;
    const spent = creature.recharging.filter(
      (index) => throwDie(6, this.random) < attacks[index]!.recharge!,
    );
    const ready = attacks.findIndex(({ recharge }, index) => recharge && !spent.includes(index));
    creature.recharging = ready < 0 ? spent : [...spent, ready];
    return ready < 0 ? usualBlows : blowsOf([attacks[ready]!]);
  }

  private strike(striker: Actor, attack: Attack): void {
    const enemies = this.actors.filter((other) => other.side !== striker.side && isAlive(other));
    if (enemies.length === 0) return;
    const random = striker.fighter.target === 'random' ? this.random : undefined;
    if (!striker.aim || !isAlive(striker.aim)) {
      striker.aim = enemies[random ? throwDie(enemies.length, random) - 1 : 0]!;
    }
    const victims = chooseTargets(striker.aim, enemies, attack.targets, random);
    const defences = victims.map(({ fighter }) => fighter);
    throwBlow(attack, defences, this.random, this.work).forEach(({ kind, roll, damage }, index) => {
      const { id, creature } = victims[index]!;
      this.result.events.push({
        type: 'struck',
        who: id,
        by: striker.id,
        roll,
        damage,
        ...setHp(creature, creature.hp - damage),
        missed: kind === 'miss',
        critical: kind === 'critical',
        saved: attack.save !== undefined && kind !== 'hit',
      });
      report(this.result, id, deathOf(creature));
      this.mayHaveEnded ||= creature.hp === 0;
    });
  }
}
