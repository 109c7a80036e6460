// The turn of `fight/turn.ts` without its events and copies, at a small part of the cost.

import { D20 } from '../blow.js';
import type { Outcome } from '../fight/events.js';
import { LIMITS } from '../limits.js';
import { enemyOf, type Lineup, type Order, type Side } from '../lineup.js';
import { chooseTargets, type Random, throwBlow, throwDice } from '../throws.js';
import { tooLong, type Work } from '../work.js';
import { type Team, teamsOf, type Unit, type Weapon } from './unit.js';

const STEPS_PER_BLOW = 8;
/** A place in the order of action is one integer: less the initiative, then an index of this size. */
const INDEX_BITS = 6;
const INDEX_MASK = 2 ** INDEX_BITS - 1;

/** Plays one set-up again and again. After each fight, `teams` and `turn` show how it ended. */
export class Sampler {
  readonly teams: Record<Side, Team>;
  turn = 0;
  /** The side `first`, then the other. */
  private readonly listed: Unit[];
  /** The places in the order of action, rising. */
  private readonly acting: Int32Array;
  private readonly order: Order;
  private readonly stepsPerTurn: number;
  /** Whether anyone has lost hit points in this turn, as all the damage or-ed together. */
  private harm = 0;

  constructor(
    lineup: Lineup,
    private readonly random: Random,
    private readonly work: Work,
  ) {
    this.teams = teamsOf(lineup, work);
    this.order = lineup.order;
    this.listed = [lineup.first, enemyOf(lineup.first)].flatMap((side) => this.teams[side].members);
    this.acting = Int32Array.from(this.listed.keys());
    const attacks = this.listed.flatMap(({ fighter }) => fighter.attacks);
    const blows = attacks.reduce((sum, { times }) => sum + times, this.listed.length);
    this.stepsPerTurn = (blows * STEPS_PER_BLOW) / 2;
  }

  play(turnLimit: number): Outcome | 'undecided' {
    const { dragon, hero } = this.teams;
    this.muster(dragon);
    this.muster(hero);
    if (this.order === 'initiative') this.rollInitiative();
    for (this.turn = 0; this.turn !== turnLimit;) {
      if (++this.turn > LIMITS.rounds) throw tooLong();
      this.work.spend(this.stepsPerTurn);
      this.harm = 0;
      if (this.order === 'alternate') this.alternate();
      else this.actInOrder();
      if (dragon.alive === 0) return hero.alive === 0 ? 'draw' : 'hero';
      if (hero.alive === 0) return 'dragon';
      if (this.harm === 0 && this.isStalemate()) return 'stalemate';
    }
    return this.isStalemate() ? 'stalemate' : 'undecided';
  }

  /** A whole number below `count`. 24 bits leave a bias of less than one in a million. */
  private below(count: number): number {
    return ((this.random.next() >>> 8) * count) >>> 24;
  }

  /** Brings a side to life. */
  private muster(team: Team): void {
    const { random, work } = this;
    const { members, ranks } = team;
    let total = 0;
    for (let index = 0; index < members.length; index++) {
      const unit = members[index]!;
      const { hpTable, recharges } = unit;
      unit.hp = hpTable
        ? hpTable.draw(random.next())
        : Math.max(1, throwDice(unit.fighter.hp, random, work)) | 0;
      unit.diedIn = 0;
      for (let i = 0; i < recharges.length; i++) recharges[i]!.spent = recharges[i]!.startsSpent;
      ranks[index] = unit;
      total += unit.hp;
    }
    team.alive = members.length;
    team.startingHp = total;
  }

  /** A tie goes to the one who is listed earlier. */
  private rollInitiative(): void {
    const { listed, acting } = this;
    for (let index = 0; index < listed.length; index++) {
      const { initiative, initiativeRoll } = listed[index]!.fighter;
      const total = initiative + (initiativeRoll ?? 1 + this.below(D20));
      const key = index - (total << INDEX_BITS);
      let place = index;
      for (; place > 0 && acting[place - 1]! > key; place--) acting[place] = acting[place - 1]!;
      acting[place] = key;
    }
  }

  private actInOrder(): void {
    const { listed, acting } = this;
    const dyingAct = this.order === 'simultaneous' ? this.turn : -1;
    for (let place = 0; place < acting.length; place++) {
      const unit = listed[acting[place]! & INDEX_MASK]!;
      if (unit.hp === 0 && unit.diedIn !== dyingAct) continue;
      const blows = unit.recharges.length > 0 ? this.recharge(unit) : unit.usualBlows;
      this.strike(unit, blows, 0, blows.length);
    }
  }

  private alternate(): void {
    const [a, b] = this.listed as [Unit, Unit];
    const blowsOfA = this.recharge(a);
    const blowsOfB = this.recharge(b);
    for (let blow = 0; blow < Math.max(blowsOfA.length, blowsOfB.length); blow++) {
      if (a.hp > 0 && blow < blowsOfA.length) this.strike(a, blowsOfA, blow, blow + 1);
      if (b.hp > 0 && blow < blowsOfB.length) this.strike(b, blowsOfB, blow, blow + 1);
    }
  }

  /** Rolls to recharge, and gives the blows that the unit makes in this turn. */
  private recharge({ usualBlows, recharges }: Unit): Weapon[] {
    let blows = usualBlows;
    for (let index = 0; index < recharges.length; index++) {
      const attack = recharges[index]!;
      if (attack.spent && 1 + this.below(6) >= attack.face) attack.spent = false;
      if (attack.spent || blows !== usualBlows) continue;
      blows = attack.blows;
      attack.spent = true;
    }
    return blows;
  }

  private strike(unit: Unit, blows: Weapon[], from: number, to: number): void {
    const { enemies } = unit;
    let aim: Unit | undefined;
    for (let blow = from; blow < to && enemies.alive > 0; blow++) {
      if (aim === undefined || aim.hp === 0) {
        aim = enemies.ranks[unit.aimsAtRandom ? this.below(enemies.alive) : 0]!;
      }
      const { tables } = blows[blow]!;
      if (tables) this.wound(enemies, aim, tables[aim.index]!.draw(this.random.next()));
      else this.strikeByDice(unit, blows[blow]!, aim);
    }
  }

  private strikeByDice({ enemies, aimsAtRandom }: Unit, { attack }: Weapon, aim: Unit): void {
    const { random, work } = this;
    const living = enemies.ranks.slice(0, enemies.alive);
    const victims = chooseTargets(aim, living, attack.targets, aimsAtRandom ? random : undefined);
    const defences = victims.map(({ fighter }) => fighter);
    throwBlow(attack, defences, random, work).forEach(({ damage }, index) =>
      this.wound(enemies, victims[index]!, damage | 0),
    );
  }

  private wound(team: Team, victim: Unit, damage: number): void {
    this.harm |= damage;
    victim.hp -= damage;
    if (victim.hp > 0) return;
    victim.hp = 0;
    victim.diedIn = this.turn;
    const { ranks } = team;
    let place = --team.alive;
    for (let behind = ranks[place]!; behind !== victim;) {
      const ahead = ranks[--place]!;
      ranks[place] = behind;
      behind = ahead;
    }
  }

  private isStalemate(): boolean {
    for (const { hp, reach, enemies } of this.listed) {
      for (let place = 0; hp > 0 && place < enemies.alive; place++) {
        if (place < reach[enemies.ranks[place]!.index]!) return false;
      }
    }
    return true;
  }
}
