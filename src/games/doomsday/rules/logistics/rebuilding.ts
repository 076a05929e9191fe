// 15.2, 12.2.2: units that come back from the replacements box.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { flag, nullable, quote } from '../../../../core/codec.js';
import { counted, idsOf } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Hq, UnitCounter } from '../../counters.js';
import type { State } from '../../state.js';
import { Id, Ids, NATION_NAMES, Side, SIDE_NAMES, sideOf } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { ask, type Bar, type Play, type Refusal, step } from '../../types.js';
import { place } from '../bookkeeping/boxes.js';
import { moveTrack } from '../bookkeeping/tracks.js';
import { counterName, isAtWar, isHq } from '../forces.js';
import { hqMuster } from '../muster.js';

type Rebuild = CommandOf<'rebuild'>;

interface Offer {
  readonly side: Side;
  /** After an activation, the cadres that it eliminated; `null` in the reinforcement phase. */
  readonly only: readonly string[] | null;
}

const REDUCED = { cost: 1, sizeLoss: 2 };

function eliminated(state: State, side: Side, id: string): UnitCounter | undefined {
  const counter = state.boxes.replacements.includes(id) ? theatreOf(state).counters.get(id) : undefined;
  return counter && !isHq(counter) && sideOf(counter.nation) === side ? counter : undefined;
}

const costOf = ({ size }: UnitCounter, isReduced: boolean): number => (isReduced ? REDUCED.cost : size);

export function rebuildCost(state: State, { unit, reduced }: Rebuild): number {
  const counter = theatreOf(state).counters.get(unit);
  return counter && !isHq(counter) ? costOf(counter, reduced === true) : 0;
}

const depotsOf = (state: State, { nation }: UnitCounter): Hq[] =>
  hqMuster(state, sideOf(nation)).posts.filter((hq) => hq.nation === nation && hq.kind !== 'army-group');

function barsRebuilding(state: State, unit: UnitCounter, isReduced: boolean): Bar | undefined {
  const side = sideOf(unit.nation);
  const [cost, points] = [costOf(unit, isReduced), state.tracks[side].replacements];
  if (isReduced && (side !== 'pact' || unit.kind !== 'division' || unit.size <= REDUCED.sizeLoss))
    return bar('not-a-division', '15.2', 'cannot come back reduced, as only a Warsaw Pact division may');
  if (cost > points)
    return bar(
      'no-replacements',
      '15.2',
      `needs ${counted(cost, 'replacement point')}, and ${SIDE_NAMES[side]} has ${points}`,
    );
  if (!isAtWar(state, unit.nation))
    return bar('not-at-war', state.withdrawn.includes(unit.nation) ? '17.0' : '19.0', 'is not in the war');
  if (depotsOf(state, unit).length > 0) return undefined;
  return bar('no-hq', '15.2', `has no corps or army HQ of ${NATION_NAMES[unit.nation]} to come back at`);
}

function checkRebuild(state: State, { side, unit: id, reduced, hq }: Rebuild): Refusal | undefined {
  const unit = eliminated(state, side, id);
  if (!unit)
    return refusal(
      'no-such-unit',
      '15.2',
      `There is no unit ${quote(id)} of ${SIDE_NAMES[side]} in the replacements box`,
    );
  const barring = barsRebuilding(state, unit, reduced === true);
  if (barring) return barred(barring, unit.name, { units: [id] });
  if (hq === undefined || idsOf(depotsOf(state, unit)).includes(hq)) return undefined;
  const message = `${unit.name} must come back at a corps or army HQ of ${NATION_NAMES[unit.nation]}, and ${quote(hq)} is not one`;
  return refusal('wrong-hq', '15.2', message, { units: [id] });
}

const order = (side: Side, unit: string, isReduced: boolean): Rebuild =>
  isReduced ? { type: 'rebuild', side, unit, reduced: true } : { type: 'rebuild', side, unit };

/** Until there are so many. */
function rebuilds(state: State, { side, only }: Offer, most = Infinity): Rebuild[] {
  const found: Rebuild[] = [];
  for (const id of only ?? state.boxes.replacements) {
    const unit = eliminated(state, side, id);
    if (!unit) continue;
    for (const isReduced of [false, true]) {
      if (!barsRebuilding(state, unit, isReduced) && found.push(order(side, id, isReduced)) === most) return found;
    }
  }
  return found;
}

function rebuild(play: Play, { side, unit: id, reduced, hq }: Rebuild): void {
  const unit = eliminated(play.state, side, id);
  const [depot, another] = unit ? depotsOf(play.state, unit).filter((each) => (hq ?? each.id) === each.id) : [];
  if (!unit || !depot) return;
  if (another) return play.later(rebuildingHq({ side, unit: id, reduced: reduced === true }));
  moveTrack(play, side, 'replacements', -costOf(unit, reduced === true), '15.2');
  place(play, id, depot.hex, '15.2', reduced ? { sizeLoss: REDUCED.sizeLoss } : {});
}

export const rebuilding: MakeTask<Offer> = ask(
  'rebuilding',
  { side: Side, only: nullable(Ids) },
  {
    side: (_, { side }) => side,
    rule: (_, { only }) => (only ? '12.2.2' : '15.2'),
    isOpen: (state, offer) => rebuilds(state, offer, 1).length > 0,
    decline: 'pass',
    options: (state, offer) => rebuilds(state, offer),
    on: {
      rebuild: {
        check: (state, command, { only }) =>
          only && !only.includes(command.unit)
            ? refusal('not-a-lost-cadre', '12.2.2', 'Only a cadre that this activation eliminated may be rebuilt now')
            : checkRebuild(state, command),
        answer(play, command, offer) {
          rebuild(play, command);
          play.later(rebuilding(offer));
        },
      },
      pass: goOn,
    },
  },
);

function depotOrders(state: State, side: Side, id: string, isReduced: boolean): Rebuild[] {
  const unit = eliminated(state, side, id);
  const depots = unit && !barsRebuilding(state, unit, isReduced) ? depotsOf(state, unit) : [];
  return depots.map((hq) => Object.assign(order(side, id, isReduced), { hq: hq.id }));
}

const rebuildingHq = ask(
  'rebuilding-hq',
  { side: Side, unit: Id, reduced: flag },
  {
    side: (_, { side }) => side,
    rule: '15.2',
    isOpen(state, { side, unit: id, reduced }) {
      const unit = eliminated(state, side, id);
      return unit !== undefined && !barsRebuilding(state, unit, reduced);
    },
    about: (_, { unit }) => ({ units: [unit] }),
    options: (state, { side, unit, reduced }) => depotOrders(state, side, unit, reduced),
    on: {
      rebuild: {
        check: (state, command, { unit, reduced }) =>
          command.unit === unit && (command.reduced === true) === reduced && command.hq !== undefined
            ? checkRebuild(state, command)
            : refusal(
                'unfinished',
                '15.2',
                `Name the HQ at which ${counterName(state, unit)} comes back, as it was ordered`,
              ),
        answer: rebuild,
      },
    },
  },
);

/** 12.2.2: after an activation, offers to rebuild at once those of these cadres that are in the replacements box. */
export const cadreRebuilding = step('cadre-rebuilding', { side: Side, cadres: Ids }, (play, { side, cadres }) => {
  const only = cadres.filter((id) => eliminated(play.state, side, id)?.kind === 'cadre');
  if (only.length > 0) play.later(rebuilding({ side, only }));
});
