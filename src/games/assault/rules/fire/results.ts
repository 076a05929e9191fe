// 10.7, 12.5 and 12.9: from the symbols rolled to what becomes of the target. All of it is pure, for the preview.
import { addMarks, cancel, type Mark, type Marks } from '../../../../systems/fire/symbols.js';
import type { RuleId } from '../../citations.js';
import { cardOf } from '../../theatre.js';
import type { Fight, State, Strike, Unit } from '../../state.js';
import type { Modifier, Result } from '../../types.js';
import { hasCard } from '../cards/effects.js';
import { afterStep, UNHARMED } from '../elimination.js';
import { isNearCommissar } from '../movement/fallback.js';
import { altered, findUnit, has, isArtillery, isVehicle } from '../units.js';

export const isShot = ({ kind }: Strike): boolean =>
  kind === 'direct' || kind === 'indirect' || kind === 'stray' || kind === 'last-shot';

/** Under Commissar's Speech, reaction fire shakes nobody. */
const isInspired = (state: State, strike: Strike, target: Unit): boolean =>
  strike.kind === 'direct' && hasCard(state, target, 'commissars-speech') && state.activation?.unit === target.id;

/** Symbols added to the attack before the defence cancels any, and symbols ignored afterwards. */
export function adjustments(
  state: State,
  fight: Fight,
  strike: Strike,
  target: Unit,
): { before: Modifier[]; after: Modifier[] } {
  const attacker = findUnit(state, strike.attacker);
  const [isMelee, isBlow] = [strike.kind === 'melee', strike.kind !== 'terrain' && strike.kind !== 'daredevil'];
  const by = (holds: boolean, rule: RuleId, reason: string, value: number, of = 'suppressions'): Modifier[] =>
    !holds ? [] : [value === 0 ? { rule, reason, of, op: 'multiply', value } : { rule, reason, of, op: 'add', value }];
  return {
    before: [
      ...by(
        target.experience === 'recruit' && isShot(strike) && strike.kind !== 'last-shot',
        '4.2.3',
        'a target of recruits',
        1,
      ),
      ...by(
        isMelee && attacker !== undefined && hasCard(state, attacker, 'improvisation'),
        'card-improvisation',
        'Improvisation',
        1,
      ),
    ],
    after: [
      ...by(isMelee, '12.7.2', 'adrenaline', -1),
      ...by(
        isMelee && attacker !== undefined && isVehicle(state, attacker) && hasCard(state, target, 'panzerjager'),
        'card-panzerjager',
        'Panzerjäger',
        -1,
      ),
      ...by(
        isBlow && has(state, target, 'fanatic'),
        'trait-fanatic',
        'fanatics',
        target.morale === 'suppressed' ? 0 : -1,
      ),
      ...by(isBlow && isNearCommissar(state, target, 1), 'trait-political-commissar', 'a commissar', -1),
      ...by(target.experience === 'elite', '4.2.3', 'elite troops', 0),
      ...by(isInspired(state, strike, target), 'card-commissars-speech', "Commissar's Speech", 0),
      ...by(
        isMelee && fight.clash?.how === 'start' && fight.clash.mover !== target.id && has(state, target, 'tough'),
        'trait-tough',
        'tough troops',
        -1,
        'damage',
      ),
    ],
  };
}

export const withBefore = (marks: Marks, before: readonly Modifier[]): Marks =>
  addMarks(marks, { C: 0, D: 0, S: before.length });

export const withAfter = (marks: Marks, after: readonly Modifier[]): Marks =>
  after.reduce((left, { of, op, value }) => {
    const symbol = of === 'damage' ? 'D' : 'S';
    return { ...left, [symbol]: op === 'multiply' ? 0 : Math.max(0, left[symbol] + value) };
  }, marks);

export const strongestOf = (marks: Marks): Mark | null =>
  (['C', 'D', 'S'] as const).find((symbol) => marks[symbol] > 0) ?? null;

export const followUpOf = (attack: Marks, defence: Marks): Mark | null => strongestOf(cancel(attack, defence));

/** A target as one result after another falls on it. */
class Victim {
  private now: Unit;
  private isLost = false;

  constructor(
    private readonly state: State,
    private readonly unit: Unit,
    private readonly isUnshakable: boolean,
  ) {
    this.now = unit;
  }

  get result(): Result {
    const { unit, now, state } = this;
    if (this.isLost || now.damage >= cardOf(state, unit).strength)
      return { ...UNHARMED, eliminated: true, damage: cardOf(state, unit).strength - unit.damage };
    return {
      eliminated: false,
      damage: now.damage - unit.damage,
      morale: now.morale === unit.morale ? null : now.morale,
      immobilised: now.immobilised && !unit.immobilised,
    };
  }

  hurt(points: number): void {
    this.now = altered(this.now, { damage: this.now.damage + points });
  }

  loseStep(): void {
    this.now = altered(this.now, { damage: Math.max(this.now.damage, afterStep(this.state, this.now)) });
  }

  /** A vehicle that this same strike has told to fall back now cannot, and is abandoned (13.1). */
  immobilise(isTwiceFatal: boolean): void {
    const mustRun = this.now.morale === 'fallback' && this.unit.morale !== 'fallback';
    this.isLost ||= mustRun || (isTwiceFatal && this.now.immobilised);
    this.now = altered(this.now, { immobilised: true });
  }

  /** A second suppression, or one on a delayed unit, is a fallback (13.2, 13.3). */
  suppress(): void {
    const { morale, marker } = this.now;
    if (this.isUnshakable || morale === 'fallback') return;
    if (morale === 'suppressed' || marker === 'delayed') this.fallBack();
    else this.now = altered(this.now, { morale: 'suppressed' });
  }

  /** What cannot run, or has run already, is lost (13.3). */
  fallBack(): void {
    const { state, now } = this;
    if (this.isUnshakable || (now.morale === 'suppressed' && has(state, now, 'fanatic'))) return;
    this.isLost ||= now.morale === 'fallback' || now.immobilised || isArtillery(state, now);
    this.now = altered(now, { morale: 'fallback' });
  }
}

/** Damage comes first, then suppression, then the critical hits. */
export function resultOf(
  state: State,
  strike: Strike,
  target: Unit,
  { C, D, S }: Marks,
  followUp: Mark | null,
): Result {
  const victim = new Victim(state, target, isInspired(state, strike, target));
  victim.hurt(D + (isShot(strike) ? C : 0));
  if (strike.kind === 'melee' || strike.kind === 'daredevil') {
    if (S > 0) victim.fallBack();
    for (let i = 0; i < C; i++) victim.loseStep();
  } else if (strike.kind === 'running-gear' || strike.kind === 'terrain') {
    if (S > 0) victim[strike.kind === 'terrain' ? 'suppress' : 'fallBack']();
    if (C > 0) victim.immobilise(false);
  } else {
    if (S > 0) victim.suppress();
    const vehicle = isVehicle(state, target);
    if (followUp === 'C' && vehicle) victim.immobilise(true);
    else if (followUp === 'C' || (followUp === 'D' && vehicle)) victim.fallBack();
    else if (followUp === 'D' || (followUp === 'S' && target.experience !== 'elite')) victim.suppress();
  }
  return victim.result;
}

/** Whether a strike's critical hits get their follow-up roll: only in fire, and only on a survivor (10.7.4). */
export const needsFollowUp = (state: State, strike: Strike, target: Unit, marks: Marks): boolean =>
  isShot(strike) && marks.C > 0 && !resultOf(state, strike, target, marks, null).eliminated;
