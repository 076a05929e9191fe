// 16.4.1: engineers repair airfields.
import { barred, refusal } from '../../../../core/citation.js';
import { listOf } from '../../../../core/codec.js';
import { capitalised } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { State } from '../../state.js';
import { Base, BASES, Nation, NATION_NAMES, NATIONS_OF, Side, SIDE_NAMES, sideOf } from '../../terms.js';
import { ask, type Refusal, step } from '../../types.js';
import { changeAirfields } from '../air/aircraft.js';
import { barsSupport, rollSupport } from '../bookkeeping/support.js';

type Repair = CommandOf<'repair-airfield'>;

interface Round {
  readonly side: Side;
  /** A box for each airfield that has had its one attempt, and is still damaged. */
  readonly failed: readonly Base[];
}

/** Added to the die. */
export const REPAIR_MODIFIER = 2;

const ENGINEERS: Readonly<Record<Base, readonly Nation[]>> = {
  'east-germany': ['ussr', 'east-germany'],
  czechoslovakia: ['ussr', 'czechoslovakia'],
  poland: ['ussr', 'poland'],
  'west-germany': NATIONS_OF.nato,
  uk: ['uk'],
  france: ['france'],
};

const untried = (state: State, base: Base, { failed }: Round): number =>
  state.airfields[base].damaged - failed.filter((each) => each === base).length;

function checkRepair(state: State, { base, nation }: Repair, round: Round): Refusal | undefined {
  const [box, engineers] = [NATION_NAMES[base], NATION_NAMES[nation]];
  if (sideOf(nation) !== round.side)
    return refusal('wrong-nation', '16.4.1', `${capitalised(engineers)} is not in ${SIDE_NAMES[round.side]}`);
  if (!ENGINEERS[base].includes(nation))
    return refusal('wrong-nation', '16.4.1', `The engineers of ${engineers} may not repair airfields in ${box}`);
  if (untried(state, base, round) <= 0)
    return refusal('nothing-to-repair', '16.4.1', `No damaged airfield in ${box} has an attempt left in this turn`);
  const barring = barsSupport(state, nation, 'engineer');
  return (
    barring && barred(barring.code === 'no-support' ? { ...barring, rule: '16.4' } : barring, capitalised(engineers))
  );
}

const repairs = (state: State, round: Round): Repair[] =>
  BASES.filter((base) => untried(state, base, round) > 0)
    .flatMap((base) =>
      ENGINEERS[base].map((nation): Repair => ({ type: 'repair-airfield', side: round.side, base, nation })),
    )
    .filter((repair) => !checkRepair(state, repair, round));

export const airfieldRepair: MakeTask<Round> = ask(
  'airfield-repair',
  { side: Side, failed: listOf(Base) },
  {
    side: (_, { side }) => side,
    rule: '16.4.1',
    isOpen: (state, round) => repairs(state, round).length > 0,
    decline: 'pass',
    options: repairs,
    on: {
      'repair-airfield': {
        check: checkRepair,
        answer: (play, { base, nation }, { failed }) => play.later(attempt({ base, nation, failed })),
      },
      pass: goOn,
    },
  },
);

const attempt = step(
  'airfield-repair-roll',
  { base: Base, nation: Nation, failed: listOf(Base) },
  (play, { base, nation, failed }) => {
    const { intact, damaged } = play.state.airfields[base];
    const subject = `an airfield in ${NATION_NAMES[base]}`;
    const isRepaired =
      damaged > 0 &&
      rollSupport(play, { nation, asset: 'engineer', rule: '16.4.1', subject, modifier: REPAIR_MODIFIER });
    if (isRepaired) changeAirfields(play, base, { intact: intact + 1, damaged: damaged - 1 }, '16.4.1');
    play.later(airfieldRepair({ side: sideOf(nation), failed: isRepaired ? failed : [...failed, base] }));
  },
);
