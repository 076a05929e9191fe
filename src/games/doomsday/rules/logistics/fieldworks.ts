// 9.2, 13.4: Dug In and Entrenched markers, bought for a deployed unit.
import { bar, barred, refusal } from '../../../../core/citation.js';
import type { CommandOf } from '../../commands.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { Side, SIDE_NAMES } from '../../terms.js';
import type { Fieldwork } from '../../tracks.js';
import { ask, type Bar, type Play, type Refusal } from '../../types.js';
import { isInContact, supplyCost } from '../communications/chain.js';
import { notOnMap } from '../forces.js';
import { unitMuster, unitPost } from '../muster.js';
import { barsPaying, barsPurchase, pay, PRICES } from './prices.js';
import { FieldworkKind } from './terms.js';

type Fortify = CommandOf<'fortify'>;
type Kind = Fieldwork['kind'];

const MARKERS = { 'dug-in': 'A Dug In marker', entrenched: 'An Entrenched marker' } as const;

const barsFortifying = (state: State, unit: Unit, kind: Kind): Bar | undefined =>
  unit.mode ? bar('not-deployed', '9.2', 'is not deployed') : barsPurchase(state, unit, PRICES[kind]);

/** The units that could have the marker, until there are so many. */
function builders(state: State, side: Side, kind: Kind, most = Infinity): Unit[] {
  const found: Unit[] = [];
  for (const post of unitMuster(state, side).posts) {
    if (isInContact(state, post) && !barsFortifying(state, post, kind) && found.push(post) === most) break;
  }
  return found;
}

const hasBuilder = (state: State, side: Side, kind: Kind): boolean => builders(state, side, kind, 1).length > 0;

export function checkFortify(state: State, { side, kind, unit: id }: Fortify): Refusal | undefined {
  if (id === undefined) {
    const short = barsPaying(state, side, PRICES[kind]);
    if (short) return barred(short, MARKERS[kind]);
    const message = `No unit of ${SIDE_NAMES[side]} is deployed with a line that it can pay through`;
    return hasBuilder(state, side, kind) ? undefined : refusal('no-unit', '9.2', message);
  }
  const unit = unitPost(state, id);
  if (unit?.side !== side) return notOnMap('9.2', side, id);
  const barring = barsFortifying(state, unit, kind);
  return barring && barred(barring, unit.name, { units: [id] });
}

export function fortify(play: Play, { side, kind, unit: id }: Fortify): void {
  const [unit, another] = id === undefined ? builders(play.state, side, kind, 2) : [unitPost(play.state, id)];
  if (!unit) return;
  if (another) return play.later(fieldworks({ side, kind }));
  const built = { hex: unit.hex, side, kind };
  pay(play, side, supplyCost(play.state, unit, PRICES[kind]));
  play.set({ fieldworks: [...play.state.fieldworks, built] });
  play.emit({ type: 'fieldworks-built', rule: '9.2', ...built });
}

const fieldworks = ask(
  'fieldworks',
  { side: Side, kind: FieldworkKind },
  {
    side: (_, { side }) => side,
    rule: '9.2',
    isOpen: (state, { side, kind }) => hasBuilder(state, side, kind),
    options: (state, { side, kind }) =>
      builders(state, side, kind).map(({ id }) => ({ type: 'fortify', side, kind, unit: id })),
    on: {
      fortify: {
        check: (state, command, { kind }) =>
          command.kind === kind && command.unit !== undefined
            ? checkFortify(state, command)
            : refusal('unfinished', '9.2', `${MARKERS[kind]} has been ordered: name its unit`),
        answer: fortify,
      },
    },
  },
);
