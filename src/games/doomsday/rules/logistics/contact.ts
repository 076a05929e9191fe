// 4.2.1: the communications phase, with air resupply (16.1.1).
import { barred, refusal } from '../../../../core/citation.js';
import { capitalised, without } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { enemyOf, Id, Ids, NATION_NAMES, Side, SIDES } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { mark } from '../bookkeeping/markers.js';
import { barsSupport, rollSupport } from '../bookkeeping/support.js';
import { canTrace } from '../communications/chain.js';
import { isAtWar, isInBerlin, notOnMap, unitsNamed } from '../forces.js';
import { drawSnafu } from '../losses/snafu.js';
import { postsOf, unitPost } from '../muster.js';

interface Stranded {
  readonly side: Side;
  /** The units that could not trace, and have neither been marked nor tried for by air. */
  readonly units: readonly string[];
}

/** Every line is traced before any marker changes. Neutral France is left alone (19.0). */
export const communicationsPhase = step('communications-phase', {}, (play) => {
  const { state } = play;
  for (const side of SIDES) {
    const stranded: string[] = [];
    for (const post of postsOf(state, side)) {
      if (!isAtWar(state, post.nation)) continue;
      if (canTrace(state, post)) {
        if (post.outOfContact) mark(play, post.id, '4.2.1', { outOfContact: null });
      } else if (post.isHq) mark(play, post.id, '4.2.1', { outOfContact: true });
      else stranded.push(post.id);
    }
    play.later(settleContact({ side, units: stranded }));
  }
});

/** Each draws from the SNAFU cup, even if it had the marker already (13.4). */
function loseContact(play: Play, { side, units }: Stranded): void {
  for (const id of units) {
    if (!unitPost(play.state, id)) continue;
    mark(play, id, '4.2.1', { outOfContact: true });
    play.later(drawSnafu({ drawer: enemyOf(side), cause: 'out-of-contact', units: [id] }));
  }
}

function checkAirResupply(state: State, unit: Unit): Refusal | undefined {
  const about = { units: [unit.id] };
  if (unit.side === 'nato' && isInBerlin(state, unit))
    return refusal('in-berlin', '16.1.1', `${unit.name} is in Berlin, and cannot be resupplied by air`, about);
  const barring = barsSupport(state, unit.nation, 'transport');
  return barring && barred(barring, capitalised(NATION_NAMES[unit.nation]), about);
}

const isWithinReach = (state: State, side: Side, unit: Unit | undefined): boolean =>
  unit?.side === side && !checkAirResupply(state, unit);

const withinReach = (state: State, { side, units }: Stranded): Unit[] =>
  unitsNamed(state, units).filter((unit) => isWithinReach(state, side, unit));

const settleContact: MakeTask<Stranded> = step('settle-contact', { side: Side, units: Ids }, (play, stranded) => {
  if (stranded.units.some((id) => isWithinReach(play.state, stranded.side, unitPost(play.state, id))))
    play.later(airResupply(stranded));
  else loseContact(play, stranded);
});

const airResupply = ask(
  'air-resupply',
  { side: Side, units: Ids },
  {
    side: (_, { side }) => side,
    rule: '16.1.1',
    about: (_, { units }) => ({ units }),
    decline: 'pass',
    options: (state, stranded) =>
      withinReach(state, stranded).map(({ id, side }) => ({ type: 'resupply-by-air', side, unit: id })),
    on: {
      'resupply-by-air': {
        check(state, { unit: id }, { side, units }) {
          const unit = unitPost(state, id);
          if (unit?.side !== side) return notOnMap('16.1.1', side, id);
          if (units.includes(id)) return checkAirResupply(state, unit);
          return refusal('not-stranded', '16.1.1', `${unit.name} has a line, or has had its roll`, { units: [id] });
        },
        answer(play, { unit }, { side, units }) {
          play.later(airdrop({ unit }), settleContact({ side, units: without(units, unit) }));
        },
      },
      pass: { answer: (play, _, stranded) => loseContact(play, stranded) },
    },
  },
);

const airdrop = step('air-resupply-roll', { unit: Id }, (play, { unit: id }) => {
  const unit = unitPost(play.state, id);
  if (!unit) return;
  const isSupplied = rollSupport(play, { nation: unit.nation, asset: 'transport', rule: '16.1.1', subject: id });
  if (isSupplied) mark(play, id, '16.1.1', { outOfContact: null });
  else loseContact(play, { side: unit.side, units: [id] });
});
