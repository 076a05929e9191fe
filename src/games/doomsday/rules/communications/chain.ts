// 3.6.3 to 3.6.5: who traces to whom.
import { houseKey } from '../../../../core/house.js';
import { memoWith } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import { type ChainPolicy, chains, type Link } from '../../../../systems/supply/chain.js';
import type { Force, Hq, Unit } from '../../counters.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { swap } from '../../types.js';
import { cadreOf, isHq, mayCommand } from '../forces.js';
import { type Ground, groundOf, rangeNetwork, roadNetwork } from './trace.js';

/** French units trace only through French HQs (19.2), so each of those is the top of a chain. */
export const isTop = (force: Force): boolean =>
  force.kind === 'army-group' || (isHq(force) && force.nation === 'france');

export const needsCadre = (force: Force): force is Unit =>
  !isHq(force) && force.kind !== 'cadre' && force.division !== undefined;

const hasSectorStripe = (state: State, { side, hq }: Force): boolean =>
  side === 'nato' && hq !== undefined && theatreOf(state).counters.get(hq)?.kind === 'army-group';

function hqsAbove(state: State, force: Force): Hq[] {
  if (isTop(force)) return [];
  const hqs = state.hqs[force.side].filter(({ nation }) => force.nation !== 'france' || nation === 'france');
  // Whoever traces straight to a NATO army group uses that of the sector where it stands, whatever its stripe (3.6.5).
  if (isHq(force) || hasSectorStripe(state, force))
    return hqs.filter((hq) => hq.kind === 'army-group' && (hq.side === 'pact' || mayCommand(state, hq, force)));
  if (force.hq === undefined) return hqs.filter((hq) => mayCommand(state, hq, force));
  const isAlly = force.side === 'pact' && force.nation !== 'ussr';
  return hqs.filter((hq) => hq.id === force.hq || (isAlly && hq.kind === 'army' && mayCommand(state, hq, force)));
}

/** The forces that this one may trace to. */
export function superiorsOf(state: State, force: Force): Force[] {
  return needsCadre(force) ? [cadreOf(state, force) ?? []].flat() : hqsAbove(state, force);
}

/** Its own nation's sources, on its side of the NORTHAG/CENTAG boundary. A division's units need their cadre (12.2.2). */
export function sourcesOf(state: State, force: Force): Hex[] {
  if (needsCadre(force)) return [];
  const { board, sector, sources } = theatreOf(state);
  const own = (isHq(force) ? force.sector : undefined) ?? sector(board.hex(force.hex));
  const isBound = force.side === 'nato' && force.nation !== 'france';
  return sources(force.nation).filter((hex) => !isBound || sector(hex) === own);
}

/** Every way up from a force: to a superior within the superior's range (12.1), and then to a source. */
function* linksOf(state: State, ground: Ground, force: Force): Generator<Link<Force>> {
  const { board } = theatreOf(state);
  const from = board.hex(force.hex);
  for (const superior of superiorsOf(state, force)) {
    yield { superior, network: rangeNetwork(state, ground, from, [board.hex(superior.hex)], superior.range ?? 0) };
  }
  const sources = sourcesOf(state, force);
  if (isTop(force)) yield { network: roadNetwork(state, force.side, from, sources) };
  yield { network: rangeNetwork(state, ground, from, sources, state.scenario.sites.sourceRange) }; // 3.6.3
}

export function supplyPolicy(state: State, side: Side): ChainPolicy<Force> {
  const ground = groundOf(state, side);
  return swap(
    state,
    'supply',
    { board: theatreOf(state).board, links: (force) => linksOf(state, ground, force) },
    side,
  );
}

type Chains = (force: Force) => readonly Force[] | undefined;

/** Keeps a side's chains for as long as no force on the map has changed. */
function chainsThrough(isUsable: (superior: Force) => boolean): (state: State, side: Side) => Chains {
  const slots = memoWith(
    (_units: State['units'], _hqs: State['hqs'], _fallout: State['fallout'], _scenario: object) =>
      new Map<Side, Chains>(),
  );
  return (state, side) => {
    const known = slots(state.units, state.hqs, state.fallout, houseKey(state) ?? state.scenario);
    let found = known.get(side);
    if (!found) {
      const { board, links } = supplyPolicy(state, side);
      found = chains<Force>({
        board,
        *links(force) {
          for (const link of links(force)) if (!link.superior || isUsable(link.superior)) yield link;
        },
      });
      known.set(side, found);
    }
    return found;
  };
}

const bare = chainsThrough(() => true);
const unmarked = chainsThrough(({ outOfContact }) => !outOfContact);
const unhindered = chainsThrough((superior) => !superior.outOfContact && !(isHq(superior) && superior.interdicted));

/** Whether the ground allows a chain, whatever the markers say. The communications phase asks this (4.2.1). */
export const canTrace = (state: State, force: Force): boolean => bare(state, force.side)(force) !== undefined;

/** The superiors that a force's line runs through. An Out of Contact marker anywhere on it denies the line (13.4). */
export const lineOf = (state: State, force: Force): readonly Force[] | undefined =>
  force.outOfContact ? undefined : unmarked(state, force.side)(force);

export const hasLine = (state: State, force: Force): boolean => lineOf(state, force) !== undefined;

/** Whether every line that a force has runs through an interdicted HQ. */
export const isHindered = (state: State, force: Force): boolean =>
  state.hqs[force.side].some(({ interdicted }) => interdicted) &&
  hasLine(state, force) &&
  !unhindered(state, force.side)(force);

/** What a purchase for this force costs: double, if its line must run through an interdicted HQ (3.6.8, 13.4). */
export const supplyCost = (state: State, force: Force, cost: number): number =>
  isHindered(state, force) ? cost * 2 : cost;

/** The line that a force would draw supply along: clear of interdicted HQs, if it can be. */
export const bestLineOf = (state: State, force: Force): readonly Force[] | undefined =>
  force.outOfContact ? undefined : (unhindered(state, force.side)(force) ?? lineOf(state, force));
