// One combat from the roll to the advance, for use without a game. A game that interrupts it calls the parts itself.
import { left, right } from 'fp-ts/lib/Either.js';
import { type Bar, bar, barred, misshapen, type Modifier, type Refusal, refusal } from '../../core/citation.js';
import { integer, listOf, shape, text, type TypeOf, union } from '../../core/codec.js';
import { sum } from '../../core/lists.js';
import type { Grid } from '../../hex/grid.js';
import { nameOf, noSuchPiece, type Piece, type Reduced } from '../pieces.js';
import { type AdvancePolicy, barsAdvance } from './advance.js';
import { isFull, lossTakers, type Stepped, totalSteps, totalStrength } from './losses.js';
import { barsRetreat, type Ground, isRetreatOver, type RetreatPolicy, retreatSteps } from './retreat.js';
import { type CombatResult, type Odds, reckonOdds, resultOf, type ResultsTable } from './table.js';

export interface Combatant extends Piece, Stepped {}

export interface CloseCombatState<C extends Combatant = Combatant> {
  readonly attackers: readonly C[];
  readonly defenders: readonly C[];
  /** The defended hex. */
  readonly hex: string;
  readonly stage: 'roll' | 'losses' | 'retreat' | 'advance' | 'over';
  /** The part of the result that has not been paid yet. */
  readonly owed: CombatResult;
  /** The units that have retreated or advanced. */
  readonly moved: readonly string[];
}

export interface CloseCombatPolicy<C extends Combatant = Combatant, Rule extends string = string> {
  readonly board: Grid;
  readonly table: ResultsTable;
  readonly shifts: (state: CloseCombatState<C>) => readonly Modifier<Rule>[];
  readonly ground: (unit: C, state: CloseCombatState<C>) => Omit<Ground<Rule>, 'board'>;
  /** Whether a unit takes losses before the others; by default, units at full strength do. */
  readonly losesFirst?: (unit: C) => boolean;
  /** Whether the defender may lose one more step instead of retreating. */
  readonly mayHold: boolean;
  readonly retreatLength: number;
  /** How far the attackers may advance after a retreat, and after the last defender is eliminated. */
  readonly advanceLength: { readonly retreated: number; readonly eliminated: number };
  readonly cite: Readonly<Record<'roll' | 'losses' | 'retreat' | 'advance', Rule>>;
}

const CloseCombatCommand = union(shape({}), {
  roll: shape({ die: integer(1, 100) }),
  /** Pays a loss or, when a retreat is due and the policy allows it, holds the hex for one more. */
  lose: shape({ unit: text }),
  retreat: shape({ unit: text, path: listOf(text, 1) }),
  advance: shape({ unit: text, path: listOf(text, 1) }),
  /** Ends the advance. */
  end: shape({}),
});
export type CloseCombatCommand = TypeOf<typeof CloseCombatCommand>;

export type CloseCombatEvent<Rule extends string = string> = { readonly rule: Rule } & (
  | {
      readonly type: 'rolled';
      readonly odds: Odds;
      readonly die: number;
      readonly result: CombatResult;
      readonly modifiers: readonly Modifier<Rule>[];
    }
  | { readonly type: 'step-lost' | 'eliminated'; readonly unit: string }
  | { readonly type: 'retreated' | 'advanced'; readonly unit: string; readonly path: readonly string[] }
);

export const beginCombat = <C extends Combatant>(
  attackers: readonly C[],
  defenders: readonly C[],
): CloseCombatState<C> => ({
  attackers,
  defenders,
  hex: defenders[0]?.hex ?? '',
  stage: 'roll',
  owed: { attacker: 0, defender: 0, retreat: false },
  moved: [],
});

export const combatOdds = <C extends Combatant>(policy: CloseCombatPolicy<C>, state: CloseCombatState<C>): Odds =>
  reckonOdds(
    policy.table,
    totalStrength(state.attackers),
    totalStrength(state.defenders),
    sum(policy.shifts(state).map(({ value }) => value)),
  );

/** The working copy of one reduction. */
class Resolution<C extends Combatant, Rule extends string> {
  readonly events: CloseCombatEvent<Rule>[] = [];

  constructor(
    private readonly policy: CloseCombatPolicy<C, Rule>,
    public state: CloseCombatState<C>,
  ) {}

  take(command: CloseCombatCommand): Refusal<Rule> | undefined {
    const { stage, attackers, defenders } = this.state;
    const rule = this.policy.cite[stage === 'over' ? 'advance' : stage];
    const allowed = {
      roll: ['roll'],
      lose: ['losses', 'retreat'],
      retreat: ['retreat'],
      advance: ['advance'],
      end: ['advance'],
    };
    if (!allowed[command.type].includes(stage)) {
      return refusal('wrong-command', rule, `"${command.type}" has no place at the ${stage} stage`);
    }
    if (command.type === 'roll') return this.roll(command.die);
    if (command.type === 'end') {
      this.set({ stage: 'over' });
      return undefined;
    }
    const unit = [...attackers, ...defenders].find(({ id }) => id === command.unit);
    if (!unit) return noSuchPiece(rule, command.unit);
    const refused = command.type === 'lose' ? this.lose(unit) : this[command.type](unit, command.path);
    return refused && barred(refused, nameOf(unit), { units: [unit.id] });
  }

  /** Goes on to the next thing that needs a choice. */
  settle(): void {
    if (this.state.stage === 'over') return;
    const { attackers, defenders, owed, moved, hex } = this.state;
    if ((owed.attacker > 0 && attackers.length > 0) || (owed.defender > 0 && defenders.length > 0)) {
      return this.set({ stage: 'losses' });
    }
    const holding = defenders.filter((unit) => unit.hex === hex);
    if (owed.retreat && holding.length > 0) {
      const origin = this.policy.board.hex(hex);
      const canGo = holding.some((unit) => retreatSteps(this.retreatPolicy(unit), origin, origin).length > 0);
      if (canGo || (this.policy.mayHold && moved.length === 0)) return this.set({ stage: 'retreat' });
      for (const unit of holding) this.change(unit, { steps: 0 }, this.policy.cite.retreat);
      return this.settle();
    }
    const mayAdvance = holding.length === 0 && attackers.some(({ id }) => !moved.includes(id));
    this.set({ stage: mayAdvance ? 'advance' : 'over' });
  }

  private roll(die: number): Refusal<Rule> | undefined {
    const { table, cite, shifts } = this.policy;
    if (die > table.rows.length)
      return refusal('impossible-chance', cite.roll, `The die has ${table.rows.length} faces`);
    const odds = combatOdds(this.policy, this.state);
    const result = resultOf(table, odds, die, totalSteps(this.state.attackers));
    this.events.push({ type: 'rolled', rule: cite.roll, odds, die, result, modifiers: shifts(this.state) });
    this.set({ owed: result });
    return undefined;
  }

  private lose(unit: C): Bar<Rule> | undefined {
    const { cite, mayHold, losesFirst = isFull } = this.policy;
    const { stage, owed, attackers, defenders, moved } = this.state;
    const role = owed.attacker > 0 && attackers.length > 0 ? 'attacker' : 'defender';
    if (stage === 'retreat') {
      if (!mayHold || moved.length > 0 || !defenders.includes(unit)) {
        return bar('cannot-hold', cite.retreat, 'cannot hold the hex by losing a step');
      }
    } else if (!lossTakers(role === 'attacker' ? attackers : defenders, losesFirst).includes(unit)) {
      return bar('loss-order', cite.losses, 'cannot take the next loss');
    }
    this.set({ owed: stage === 'retreat' ? { ...owed, retreat: false } : { ...owed, [role]: owed[role] - 1 } });
    this.change(unit, { steps: unit.steps - 1 }, stage === 'retreat' ? cite.retreat : cite.losses);
    return undefined;
  }

  private retreat(unit: C, path: readonly string[]): Bar<Rule> | undefined {
    const { board, cite } = this.policy;
    if (unit.hex !== this.state.hex) return bar('not-retreating', cite.retreat, 'has no retreat to make');
    const policy = this.retreatPolicy(unit);
    const origin = board.hex(unit.hex);
    let at = origin;
    for (const to of path.map(board.hex)) {
      if (isRetreatOver(policy, origin, at)) return bar('too-far', cite.retreat, `must stop in ${board.label(at)}`);
      const barring = barsRetreat(policy, origin, at, to);
      if (barring) return barring;
      at = to;
    }
    if (!isRetreatOver(policy, origin, at)) return bar('too-short', cite.retreat, `may not stop in ${board.label(at)}`);
    this.walk(unit, path, 'retreated', cite.retreat);
    return undefined;
  }

  private advance(unit: C, path: readonly string[]): Bar<Rule> | undefined {
    const { board, cite, advanceLength } = this.policy;
    const { attackers, defenders, moved, hex } = this.state;
    if (!attackers.includes(unit) || moved.includes(unit.id)) {
      return bar('not-advancing', cite.advance, 'has no advance to make');
    }
    const length = defenders.length > 0 ? advanceLength.retreated : advanceLength.eliminated;
    const policy: AdvancePolicy<Rule> = {
      ...this.policy.ground(unit, this.state),
      board,
      length: (first) => (first === board.hex(hex) ? length : 0),
      cite: { start: cite.advance, length: cite.advance },
    };
    const barring = barsAdvance(policy, board.hex(unit.hex), path.map(board.hex));
    if (!barring) this.walk(unit, path, 'advanced', cite.advance);
    return barring;
  }

  private retreatPolicy(unit: C): RetreatPolicy<Rule> {
    const { board, retreatLength: length, cite } = this.policy;
    return { ...this.policy.ground(unit, this.state), board, length, cite: { away: cite.retreat, end: cite.retreat } };
  }

  private walk(unit: C, path: readonly string[], type: 'retreated' | 'advanced', rule: Rule): void {
    this.events.push({ type, rule, unit: unit.id, path: [...path] });
    this.set({ moved: [...this.state.moved, unit.id] });
    this.change(unit, { hex: path.at(-1) ?? unit.hex }, rule);
  }

  private change(unit: C, changes: { hex: string } | { steps: number }, rule: Rule): void {
    if ('steps' in changes)
      this.events.push({ type: changes.steps > 0 ? 'step-lost' : 'eliminated', rule, unit: unit.id });
    const changed = (units: readonly C[]): C[] =>
      units.map((each) => (each.id === unit.id ? { ...each, ...changes } : each)).filter(({ steps }) => steps > 0);
    this.set({ attackers: changed(this.state.attackers), defenders: changed(this.state.defenders) });
  }

  private set(changes: Partial<CloseCombatState<C>>): void {
    this.state = { ...this.state, ...changes };
  }
}

export function reduceCloseCombat<C extends Combatant, Rule extends string>(
  policy: CloseCombatPolicy<C, Rule>,
  state: CloseCombatState<C>,
  command: CloseCombatCommand,
): Reduced<CloseCombatState<C>, CloseCombatEvent<Rule>, Rule> {
  if (!CloseCombatCommand.is(command)) return left(misshapen(CloseCombatCommand, command));
  const resolution = new Resolution(policy, state);
  const refused = resolution.take(command);
  if (refused) return left(refused);
  resolution.settle();
  return right({ state: resolution.state, events: resolution.events });
}
