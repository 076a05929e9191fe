// One combat from the roll to the advance, for use without a game. A game that interrupts it calls the parts itself.
import { left, right } from 'fp-ts/lib/Either.js';
import { type Bar, bar, barred, misshapen, type Modifier, type Refusal, refusal } from '../../core/citation.js';
import { sum } from '../../core/lists.js';
import { NOWHERE } from '../../hex/grid.js';
import { nameOf, noSuchPiece, offMap, type Reduced } from '../pieces.js';
import { barsAdvance } from './advance.js';
import { advancePolicy, advancers, advancesOf, holders, losers, payer, retreatPolicy, retreatsOf } from './choices.js';
import { totalSteps, totalStrength } from './losses.js';
import { barsRetreat, isRetreatOver } from './retreat.js';
import { CloseCombatCommand, type CloseCombatPolicy, type CloseCombatState, type Combatant } from './state.js';
import { type CombatResult, type Odds, reckonOdds, resultOf } from './table.js';

const NOTHING_OWED: CombatResult = { attacker: 0, defender: 0, retreat: false };

/** The roll with its odds and result, and then each loss, retreat and advance. */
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

/** The defenders all stand in one hex. */
export const beginCombat = <C extends Combatant>(
  attackers: readonly C[],
  defenders: readonly C[],
): CloseCombatState<C> => ({
  attackers,
  defenders,
  hex: defenders[0]?.hex ?? '',
  stage: 'roll',
  owed: NOTHING_OWED,
  moved: [],
});

/** The strengths of a combat as it stands, and the column that the shifts lead to. */
export const combatOdds = <C extends Combatant>(
  policy: CloseCombatPolicy<C>,
  state: CloseCombatState<C>,
  shifts = policy.shifts(state),
): Odds =>
  reckonOdds(
    policy.table,
    totalStrength(state.attackers),
    totalStrength(state.defenders),
    sum(shifts.map(({ value }) => value)),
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
    const stray =
      command.type === 'lose' ? undefined : command.path.find((to) => this.policy.board.hex(to) === NOWHERE);
    if (stray !== undefined) return offMap(rule, stray);
    const refused = command.type === 'lose' ? this.lose(unit) : this[command.type](unit, command.path);
    return refused && barred(refused, nameOf(unit), { units: [unit.id] });
  }

  /** Goes on to the next thing that needs a choice. */
  settle(): void {
    const { policy, state } = this;
    if (state.stage === 'over') return;
    if (payer(state)) return this.set({ stage: 'losses' });
    const holding = holders(state);
    if (state.owed.retreat && holding.length > 0) {
      // Losses beyond a side's last step lapse.
      this.set({ stage: 'retreat', owed: { ...NOTHING_OWED, retreat: true } });
      const canGo = holding.some((unit) => retreatsOf(policy, this.state, unit).length > 0);
      if (canGo || losers(policy, this.state).length > 0) return;
      for (const unit of holding) this.change(unit, { steps: 0 }, policy.cite.retreat);
      return this.settle();
    }
    this.set({ stage: 'advance', owed: NOTHING_OWED });
    const canAdvance = (unit: C): boolean => advancesOf(policy, this.state, unit).length > 0;
    if (holding.length > 0 || !advancers(state).some(canAdvance)) this.set({ stage: 'over' });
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
    const { cite } = this.policy;
    const { stage, owed } = this.state;
    if (!losers(this.policy, this.state).includes(unit)) {
      return stage === 'retreat'
        ? bar('cannot-hold', cite.retreat, 'cannot hold the hex by losing a step')
        : bar('loss-order', cite.losses, 'cannot take the next loss');
    }
    const role = payer(this.state);
    this.set({ owed: role ? { ...owed, [role]: owed[role] - 1 } : NOTHING_OWED });
    this.change(unit, { steps: unit.steps - 1 }, stage === 'retreat' ? cite.retreat : cite.losses);
    return undefined;
  }

  private retreat(unit: C, path: readonly string[]): Bar<Rule> | undefined {
    const { board, cite } = this.policy;
    if (!holders(this.state).includes(unit)) return bar('not-retreating', cite.retreat, 'has no retreat to make');
    const policy = retreatPolicy(this.policy, this.state, unit);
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
    const { board, cite } = this.policy;
    if (!advancers(this.state).includes(unit)) return bar('not-advancing', cite.advance, 'has no advance to make');
    const policy = advancePolicy(this.policy, this.state, unit);
    const barring = barsAdvance(policy, board.hex(unit.hex), path.map(board.hex));
    if (!barring) this.walk(unit, path, 'advanced', cite.advance);
    return barring;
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

/** Takes a combat from its roll through losses, retreats and advances. `combatCommands` lists what may come next. */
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
