// Searching (A12.152), and the casualties of those who Search or Mop Up (A12.154).
import { agendaOf } from '../../../../core/agenda.js';
import { bar, barred, refusal } from '../../../../core/citation.js';
import { listOf, shape } from '../../../../core/codec.js';
import { idsOf, unique } from '../../../../core/lists.js';
import { goOn, type Task } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { Count, Label, Refs } from '../../terms.js';
import { ask, type Bar, type Modifier, type Play, type Refusal, step } from '../../types.js';
import { inPrivate, mark } from '../changes.js';
import { findCharges } from '../demolition/charges.js';
import { rollDie, selectUnits } from '../dice.js';
import { drm, totalOf } from '../modifiers.js';
import { reduce } from '../morale/casualties.js';
import { beginOrdeal, leaderLoss } from '../morale/checks.js';
import { canLead, leadershipOf } from '../morale/levels.js';
import { isArmed, isDummy, isGoodOrder, isLax, isMmc, isStealthy } from '../personnel.js';
import { salvageFrom } from '../rally/recovery.js';
import { showFoxholes } from '../set-up/fortifications.js';
import { settle } from '../settle.js';
import { squadsIn } from '../stacking.js';
import { boardOf, defenderOf, findUnits, placeAt, refsOf, unitsAt } from '../units.js';
import { reveal, unhide } from './covering.js';
import { riskConcealment } from './loss.js';

const Labels = listOf(Label);

/** A Dummy may go along with a stack that Searches, and counts for nothing. */
function barsSearcher(unit: Unit): Bar | undefined {
  if (!isGoodOrder(unit) && !isDummy(unit)) return bar('not-good-order', 'A12.152', 'is not in Good Order');
  if (unit.pinned) return bar('pinned', 'A12.152', 'is pinned');
  if (unit.offboard) return bar('offboard', 'A2.52', 'cannot Search from offboard');
  return unit.ti && bar('immobilised', 'A4.8', 'is TI');
}

/** The MF and the bar on Assault Movement are for the caller to check. */
export function barsSearch(state: State, units: readonly Unit[]): Refusal | undefined {
  const about = { units: idsOf(units) };
  for (const unit of units) {
    const found = barsSearcher(unit);
    if (found) return barred(found, unit.id, about);
  }
  if (units.some((unit) => isMmc(state, unit))) return undefined;
  return refusal('no-mmc', 'A12.152', 'Only a MMC, or a stack with one, may Search', about);
}

/** The drm that both the Search dr and the casualty dr take. A leader counts only if he is not alone (A10.7). */
function partyModifiers(state: State, party: readonly Unit[], rule: 'A12.152' | 'A12.154'): Modifier[] {
  const count = (has: (state: State, unit: Unit) => boolean): number => party.filter((unit) => has(state, unit)).length;
  const leaderships = party
    .filter((unit) => canLead(state, unit))
    .flatMap((leader) =>
      unitsAt(state, leader.side, leader.location)
        .filter((led) => led !== leader && !isDummy(led) && (rule === 'A12.154' || party.includes(led)))
        .map((led) => leadershipOf(state, leader, led)),
    );
  return [
    ...drm(-count(isStealthy), rule, 'Stealthy'),
    ...drm(-Math.max(0, 2 * squadsIn(state, party) - 1), rule, 'half-squads beyond the first'),
    ...drm(leaderships.length > 0 && Math.min(...leaderships), rule, 'leadership'),
    ...drm(count(isLax), rule, 'Lax'),
  ];
}

const real = (units: readonly Unit[]): Unit[] => units.filter((unit) => !isDummy(unit));

const searchModifiers = (state: State, searchers: readonly Unit[]): Modifier[] => [
  ...partyModifiers(state, real(searchers), 'A12.152'),
  ...drm(real(searchers).filter(({ cx }) => cx).length, 'A12.152', 'CX'),
];

/** `lurkers` are the defenders that were concealed or hidden when the Search began. */
const casualtyModifiers = (state: State, lurkers: readonly string[]): Modifier[] =>
  partyModifiers(state, real(findUnits(state, lurkers)), 'A12.154');

export const inflictsCasualties = (finalDr: number): boolean => finalDr <= 1;

const casualtyFields = { units: Refs, lurkers: Refs };
const CasualtyRoll = shape(casualtyFields);

const casualtyRoll = step('casualty-roll', casualtyFields, (play, { units, lurkers }) => {
  const { state } = play;
  const modifiers = casualtyModifiers(state, lurkers);
  const die = rollDie(play, 'A12.154', units.join(' '));
  const total = totalOf(modifiers);
  const hit = inflictsCasualties(die + total);
  const secrecy = inPrivate(findUnits(state, lurkers).find(({ concealed }) => concealed));
  play.emit({ type: 'casualty-roll', rule: 'A12.154', units, die, modifiers, drm: total, hit, ...secrecy });
  if (!hit) return;
  const victims = selectUnits(play, real(findUnits(state, units)));
  beginOrdeal(play, null);
  for (const victim of victims) reduce(play, victim, 'A12.154');
  play.later(leaderLoss(), ...victims.map(salvageFrom), settle());
});

/** The drm of the casualty dr that is next on the agenda. */
export function awaitedCasualties(state: State): Modifier[] {
  const payload = agendaOf(state).tasks.at(-1)?.payload;
  return CasualtyRoll.is(payload) ? casualtyModifiers(state, payload.lurkers) : [];
}

const defendersIn = (state: State, locations: readonly string[]): Unit[] =>
  locations.flatMap((location) => unitsAt(state, defenderOf(state), location));

const hasResidual = (state: State, locations: readonly string[]): boolean =>
  state.residual.some(({ location }) => locations.includes(location));

const isDangerous = (unit: Unit): boolean => isGoodOrder(unit) && isArmed(unit);

export const searchCasualties = ask(
  'search-casualties',
  { units: Refs, locations: Labels, lurkers: Refs },
  {
    side: defenderOf,
    rule: 'A12.154',
    isOpen: (state, { locations }) =>
      hasResidual(state, locations) ||
      defendersIn(state, locations).some((unit) => unit.concealed ?? isDangerous(unit)),
    about: (_, { units }) => ({ units }),
    decline: 'pass',
    options: (state, { locations }, side) =>
      barsCasualties(state, locations) ? [] : [{ type: 'inflict-casualties', side }],
    on: {
      pass: goOn,
      'inflict-casualties': {
        check: (state, _, { locations }) => barsCasualties(state, locations),
        answer: (play, _, { units, lurkers }) => play.later(casualtyRoll({ units, lurkers })),
      },
    },
  },
);

function barsCasualties(state: State, locations: readonly string[]): Refusal | undefined {
  if (hasResidual(state, locations) || defendersIn(state, locations).some(isDangerous)) return undefined;
  return refusal('harmless', 'A12.154', 'You have no armed Good Order unit there, and there is no Residual FP');
}

/** A Search finds the hidden foxholes that SMOKE has kept from sight. */
function unearth(play: Play, locations: readonly string[]): void {
  const { state } = play;
  const found = state.foxholes.filter(
    ({ location, hiddenBy }) => hiddenBy === defenderOf(state) && locations.includes(location),
  );
  showFoxholes(play, found, 'A12.152');
}

/** A concealed unit loses its "?", and a hidden one comes on to the map under one. */
const searchHexes = step('search-hexes', { units: Refs, hexes: Labels }, (play, { units, hexes }) => {
  const { state } = play;
  const locations = hexes.flatMap((hex) => boardOf(state).storeys(placeAt(state, hex))).map(({ label }) => label);
  const lurkers = defendersIn(state, locations).filter(({ concealed }) => concealed);
  play.emit({ type: 'searched', rule: 'A12.152', units, hexes });
  for (const unit of lurkers) (unit.hidden ? unhide : reveal)(play, unit, 'A12.152');
  unearth(play, locations);
  findCharges(play, defenderOf(state), locations, 'A23.72');
  play.later(searchCasualties({ units, locations, lurkers: refsOf(findUnits(play.state, idsOf(lurkers))) }), settle());
});

interface Sweep {
  readonly units: readonly string[];
  /** The searchers' own hex, which is always searched. */
  readonly hex: string;
  readonly others: readonly string[];
  /** How many of the others must still be left out. */
  readonly count: number;
}

function narrow(sweep: Sweep): Task {
  const { units, hex, others, count } = sweep;
  if (count > 0 && count < others.length) return unsearched(sweep);
  return searchHexes({ units, hexes: [hex, ...(count > 0 ? [] : others)] });
}

const unsearched = ask(
  'unsearched',
  { units: Refs, hex: Label, others: Labels, count: Count },
  {
    side: ({ attacker }) => attacker,
    rule: 'A12.152',
    about: (_, { units, others }) => ({ units, hexes: others }),
    options: (_, { others }, side) => others.map((hex) => ({ type: 'leave-unsearched', side, hex })),
    on: {
      'leave-unsearched': {
        check: (state, { hex }, { others }) =>
          others.includes(boardOf(state).place(hex)?.label ?? '')
            ? undefined
            : refusal('not-accessible', 'A12.152', `The hex to leave out must be one of ${others.join(', ')}`),
        answer(play, { hex }, sweep): void {
          const others = sweep.others.filter((each) => each !== placeAt(play.state, hex).label);
          play.later(narrow({ ...sweep, others, count: sweep.count - 1 }));
        },
      },
    },
  },
);

const searchRoll = step('search-roll', { units: Refs }, (play, { units: refs }) => {
  const { state } = play;
  const searchers = findUnits(state, refs);
  const [first] = searchers;
  if (!first) return;
  const units = refsOf(searchers);
  const modifiers = searchModifiers(state, searchers);
  const die = rollDie(play, 'A12.152', units.join(' '));
  const total = totalOf(modifiers);
  const secrecy = inPrivate(searchers.find(({ concealed }) => concealed));
  play.emit({ type: 'search-roll', rule: 'A12.152', units, die, modifiers, drm: total, ...secrecy });
  for (const unit of searchers) mark(play, unit, 'A12.152', { ti: true });
  const place = placeAt(state, first.location);
  const hex = place.ground.label;
  // Accessible means one advance away, and nobody advances into marsh.
  const accessible = boardOf(state)
    .crossings(place)
    .filter(({ to }) => to.mf !== 'all')
    .map(({ to }) => to.ground.label);
  const others = unique(accessible).filter((each) => each !== hex);
  play.later(narrow({ units, hex, others, count: Math.max(0, die + total) }));
});

/** A Search by these units, which have paid for it. Those that defensive fire has since pinned or broken drop out. */
export const search = step('search', { units: Refs }, (play, { units }) => {
  const searchers = findUnits(play.state, units).filter((unit) => !barsSearcher(unit));
  if (barsSearch(play.state, searchers)) return;
  play.later(...riskConcealment(searchers, 'near', 'A12.141'), searchRoll({ units: refsOf(searchers) }));
});
