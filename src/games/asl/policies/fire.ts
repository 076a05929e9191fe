// Prep Fire at one MMC, as the fire system's policy.
import { isLeft } from 'fp-ts/lib/Either.js';
import { bar } from '../../../core/citation.js';
import { idsOf } from '../../../core/lists.js';
import type { Aim, Effect, FirePolicy } from '../../../systems/fire/fire.js';
import type { Band } from '../../../systems/fire/range.js';
import { NO_EFFECT } from '../../../systems/fire/table.js';
import type { RuleId } from '../citations.js';
import { type Locations, locationsOf } from '../map/index.js';
import { changed } from '../rules/changes.js';
import { barsAttack } from '../rules/fire/aiming.js';
import { type Group } from '../rules/fire/group.js';
import { muster } from '../rules/fire/muster.js';
import { bandsOf, isDrm, sightOf } from '../rules/fire/policy.js';
import { coweringOf, reckon, type Reckoned } from '../rules/fire/shot.js';
import type { Counter } from '../rules/house.js';
import { moraleOf } from '../rules/morale/levels.js';
import { armsOf, handsOf, isMmc, typeOf, weaponTypeOf } from '../rules/personnel.js';
import { lineBetween } from '../rules/sight.js';
import { boardOf, placeAt } from '../rules/units.js';
import type { State, Unit } from '../state.js';
import { fireTableOf } from '../tables.js';
import type { Bar, Refusal } from '../types.js';
import { barsPiece, unitOf, withUnits } from './bench.js';
import { fateOf, type Hit, ruleBehind, volleyOf } from './fates.js';

export type Fire = FirePolicy<Counter, Hit, Band, RuleId, Locations>;

/** Every firer uses its own firepower and all its weapons, and a leader with no weapon directs. */
function staged(
  bench: State,
  firers: readonly Counter[],
  target: Counter,
): { state: State; victim: Unit; group: ReturnType<typeof muster> } {
  const place = (piece: Counter): Unit => unitOf(piece, placeAt(bench, piece.hex).label);
  const victim = place(target);
  const side = firers[0]?.side ?? 'axis';
  const state = { ...withUnits(bench, [...firers.map(place), victim]), attacker: side };
  const names = firers.flatMap((piece) => {
    const weapons = idsOf(piece.weapons ?? []);
    const isFree = weapons.length < handsOf(state, place(piece));
    return [...(isFree ? [piece.id] : []), ...weapons];
  });
  return { state, victim, group: muster(state, side, names) };
}

/** The system puts the firer's name before a reason, and a refusal has its own. */
function asBar({ code, rule = 'A7.1', message }: Refusal, { id }: Counter): Bar {
  return bar(code, rule, message.startsWith(`${id} `) ? message.slice(id.length + 1) : `cannot fire: ${message}`);
}

function barsFire(bench: State, firer: Counter, target: Counter, firers: readonly Counter[]): Bar | undefined {
  for (const piece of [firer, ...firers, target]) {
    const unfit = barsPiece(bench, piece);
    if (unfit) return piece === firer ? unfit : { ...unfit, reason: `cannot fire: ${piece.id} ${unfit.reason}` };
  }
  const { state, victim, group } = staged(bench, firers, target);
  if (!isMmc(state, victim))
    return bar('not-a-mmc', 'A17.11', 'cannot fire at a SMC, whose wounds only a game resolves');
  const refused = isLeft(group) ? group.left : barsAttack(state, group.right, { target: victim.location });
  return refused && asBar(refused, firer);
}

const NOBODY: Group = { side: 'axis', firers: [], directors: [], places: [] };

function figuresOf(bench: State, aims: readonly Aim<Counter>[], target: Counter): Reckoned & { cowering: number } {
  const {
    state,
    victim,
    group: mustered,
  } = staged(
    bench,
    aims.map(({ firer }) => firer),
    target,
  );
  const group = isLeft(mustered) ? NOBODY : mustered.right;
  const to = placeAt(state, victim.location);
  const shot = { group, attack: { target: to.label }, to, isTraced: true, stack: [victim] };
  return { ...reckon(state, shot, victim), cowering: coweringOf(state, group) };
}

function affect(state: State, target: Counter, hit: Hit): Effect<Counter, RuleId> {
  const unit = unitOf(target, target.hex);
  const { halfSquad } = typeOf(state, unit);
  const halfMorale = halfSquad === undefined ? undefined : moraleOf(state, { ...unit, type: halfSquad });
  const effect = fateOf({ morale: moraleOf(state, unit), halfMorale, isBroken: unit.broken === true, drm: 0 }, hit);
  const after = changed(target, {
    ...(hit.cell !== NO_EFFECT && { concealed: undefined }),
    ...(effect.startsWith('reduced') && { type: halfSquad ?? target.type }),
    ...(effect.endsWith('pinned') && { pinned: true }),
    ...(effect.endsWith('broken') && { broken: true, pinned: undefined, cx: undefined }),
  });
  return { effect, rule: ruleBehind(hit), target: effect === 'eliminated' ? null : after };
}

/** A leader directs at any range. */
function rangeOf(state: State, piece: Counter): number {
  if (barsPiece(state, piece)) return 0;
  const ranges = (piece.weapons ?? []).map((weapon) => weaponTypeOf(state, weapon).range);
  return Math.max(armsOf(state, unitOf(piece, piece.hex)).range, ...ranges) || Infinity;
}

export function firePolicy(bench: State): Fire {
  const board = locationsOf(boardOf(bench));
  return {
    board,
    weapon: (firer) => ({ bands: bandsOf(rangeOf(bench, firer)) }),
    sight(start, end) {
      const [from, to] = [board.place(start), board.place(end)];
      return sightOf(bench, from, to, lineBetween(bench, from, to), true);
    },
    bars: (firer, target, group) => barsFire(bench, firer, target, group),
    modifiers: (aims, target) => figuresOf(bench, aims, target).modifiers.filter(isDrm),
    resolve(aims, target, modifiers) {
      const { firepower, cowering, ...book } = figuresOf(bench, aims, target);
      const table = fireTableOf(bench.scenario.components, false);
      const volley = volleyOf({ table, firers: [{ firepower }], modifiers }, cowering);
      return { ...volley, modifiers: [...book.modifiers.filter((each) => !isDrm(each)), ...modifiers] };
    },
    affect: (target, hit) => affect(bench, target, hit),
    cite: { fire: 'A7.1', range: 'A7.22', sight: 'A6.1', roll: 'A7.3' },
  };
}
