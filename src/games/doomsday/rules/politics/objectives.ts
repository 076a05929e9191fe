// 8.2.3, 8.2.4: objective markers. Nobody knows a face-down one, so its value is drawn when it is turned up.
import { refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { lessOne, tally, unique } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { State } from '../../state.js';
import { Label, Side } from '../../terms.js';
import { ask, type Play, type Refusal, type RollingPlay, step } from '../../types.js';
import { score } from '../bookkeeping/tracks.js';
import { hasLine } from '../communications/chain.js';
import { effectiveSize, isAtWar, unitsIn } from '../forces.js';
import type { Post } from '../posts.js';

/** The values that nobody has seen: those in the cup, and those face down on the map. A frozen list would slow `lessOne`. */
export const unseenObjectives = ({ scenario, objectives, claimed }: State): readonly number[] =>
  [...claimed, ...objectives.flatMap(({ value }) => value ?? [])].reduce(lessOne, [...scenario.charts.mix.objectives]);

const hasObjective = (state: State, hex: string): boolean => state.objectives.some((each) => each.hex === hex);

const drawValue = (play: RollingPlay, rule: RuleId, hex: string): number =>
  Number(play.draw(rule, tally(unseenObjectives(play.state).map(String)), `the objective in ${hex}`));

function turnUp(play: RollingPlay, hex: string): void {
  for (const [i, objective] of play.state.objectives.entries()) {
    if (objective.hex !== hex || objective.value !== undefined) continue;
    const value = drawValue(play, '13.6', hex);
    play.set({ objectives: play.state.objectives.with(i, { hex, value }) });
    play.emit({ type: 'objective-revealed', rule: '13.6', hex, value });
  }
}

/** 13.6: turns up the objectives in a hex that gets a combat chit, or that a Warsaw Pact unit enters. */
export const revealObjectives = step('reveal-objectives', { hex: Label }, (play, { hex }) => turnUp(play, hex));

/** 7.7.5: draws a face-up objective for a hex, if the cup has one left. */
export const reporters = step('reporters', { hex: Label }, (play, { hex }) => {
  const { objectives } = play.state;
  if (unseenObjectives(play.state).length <= objectives.filter(({ value }) => value === undefined).length) return;
  const value = drawValue(play, '8.2.3', hex);
  play.set({ objectives: [...objectives, { hex, value }] });
  play.emit({ type: 'objective-revealed', rule: '8.2.3', hex, value });
});

export const takeObjectives = step('take-objectives', { side: Side, hex: Label }, (play, { side, hex }) => {
  turnUp(play, hex);
  for (const objective of play.state.objectives.filter((each) => each.hex === hex)) {
    const { objectives, claimed } = play.state;
    const { value = 0 } = objective;
    play.set({ objectives: lessOne(objectives, objective), claimed: [...claimed, value] });
    play.emit({ type: 'objective-claimed', rule: '8.2.4', side, hex, value });
    score(play, side, value, '8.2.4');
  }
});

/** 8.2.4 A and B hold only under the reading that objectives are claimed at once. */
export function winObjectives(play: Play, side: Side, hex: string): void {
  if (play.state.readings.objectives === 'at-once' && hasObjective(play.state, hex))
    play.later(takeObjectives({ side, hex }));
}

export function findObjectives(play: Play, { side, hex }: Post): void {
  if (!hasObjective(play.state, hex)) return;
  play.later(revealObjectives({ hex }));
  winObjectives(play, side, hex);
}

function checkClaim(state: State, side: Side, hex: string): Refusal | undefined {
  const refuse = (code: string, message: string): Refusal => refusal(code, '8.2.4', message, { hexes: [hex] });
  if (!hasObjective(state, hex)) return refuse('no-objective', `There is no objective in ${quote(hex)}`);
  const holders = unitsIn(state, side, hex).filter((unit) => effectiveSize(unit) > 0 && isAtWar(state, unit.nation));
  if (holders.length === 0)
    return refuse('not-held', `It takes a unit larger than size 0 in ${hex} to claim its objective`);
  return holders.some((unit) => hasLine(state, unit))
    ? undefined
    : refuse('no-line', `No unit in ${hex} has a line of communication`);
}

const claimable = (state: State, side: Side): string[] =>
  side === 'pact' || state.turn >= (state.scenario.victory.natoClaimsFrom ?? Infinity)
    ? unique(state.objectives.map(({ hex }) => hex)).filter((hex) => !checkClaim(state, side, hex))
    : [];

export const claims: MakeTask<{ side: Side }> = ask(
  'objectives',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '8.2.4',
    isOpen: (state, { side }) => claimable(state, side).length > 0,
    about: (state, { side }) => ({ hexes: claimable(state, side) }),
    decline: 'pass',
    options: (state, { side }) => claimable(state, side).map((hex) => ({ type: 'claim', side, hex })),
    on: {
      pass: goOn,
      claim: {
        check: (state, { side, hex }) => checkClaim(state, side, hex),
        answer: (play, { side, hex }) => play.later(takeObjectives({ side, hex }), claims({ side })),
      },
    },
  },
);
