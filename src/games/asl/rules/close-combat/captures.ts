// Taking the prisoners that capture attempts have won (A20.22, A20.221).
import { refusal } from '../../../../core/citation.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { Count, Ref, Side } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { reveal } from '../concealment/covering.js';
import { noSuchUnit } from '../modifiers.js';
import { isArmed, isSquad, typeOf } from '../personnel.js';
import { leaveSpoils, spoilsOf, takeSpoil } from '../prisoners/rearming.js';
import { canGuard, capture } from '../rout/prisoners.js';
import { findUnit, findUnits, ownUnit, refOf } from '../units.js';
import { divide, fightersOf, fightOf, isCalled, recordAttack, stopWithdrawing } from './fight.js';
import type { Attack, Fate } from './terms.js';

const isHalved = (state: State, unit: Unit, { effect }: Fate): boolean =>
  effect === 'partial-capture' && isSquad(state, unit);

export const isTaken = (state: State, unit: Unit): boolean =>
  (unit.guard !== undefined && !unit.escaping) ||
  fightOf(state).attacks.some(({ fates = [] }) =>
    fates.some((fate) => isCalled(unit, fate.unit) && !isHalved(state, unit, fate)),
  );

/** The attackers that are still at large, and then the armed units of their side in the Location. */
function survivorsOf(state: State, { side, attackers }: Attack): Unit[][] {
  return [findUnits(state, attackers), fightersOf(state, side).filter(isArmed)].map((units) =>
    units.filter((unit) => !isTaken(state, unit)),
  );
}

/** Those who made the capture guard the prisoner if they can, and otherwise any of their side. */
function guardsFor(state: State, attack: Attack, captive: Unit): Unit[] {
  const survivors = survivorsOf(state, attack);
  const able = survivors.map((units) => units.filter((unit) => canGuard(state, unit, [captive])));
  return able.find((units) => units.length > 0) ?? survivors.flat().slice(0, 1);
}

/** Kills have been taken by now, so the fates that remain are captures. A side that is wiped out keeps none of them. */
export const takeCaptives = step('take-captives', {}, (play) => {
  const { state } = play;
  const attacks = fightOf(state).attacks.map((attack): Attack => {
    if (!attack.fates?.length) return attack;
    const isVoid = survivorsOf(state, attack).flat().length === 0;
    const fates = attack.fates.flatMap((fate) =>
      findUnits(state, [fate.unit]).flatMap((unit): Fate[] => {
        if (isVoid) {
          play.emit({ type: 'capture-voided', rule: 'A20.221', unit: refOf(unit) });
          return [];
        }
        stopWithdrawing(play, unit);
        reveal(play, unit, 'A12.14');
        const taken = isHalved(state, unit, fate) ? divide(play, unit, 'A20.22') : unit;
        return [{ unit: taken.id, effect: 'captured' }];
      }),
    );
    return { ...attack, fates };
  });
  for (const [index, { fates }] of attacks.entries()) if (fates) recordAttack(play, index, { fates });
  for (const [index, { side, fates = [] }] of attacks.entries()) {
    for (const captive of findUnits(
      play.state,
      fates.map(({ unit }) => unit),
    )) {
      // Unarmed captors take his arms first, so that they can guard him (A20.551).
      const spoils = spoilsOf(play.state, captive);
      const isWon = spoils.some(({ among }) => among.length > 0);
      if (isWon) play.later(...spoils.map((spoil) => takeSpoil(spoil)));
      else leaveSpoils(play, spoils);
      play.later(handOver({ index, side, unit: captive.id }));
    }
  }
});

const fields = { index: Count, side: Side, unit: Ref };

interface Captive {
  readonly index: number;
  readonly unit: string;
}

function guardsOpen(state: State, { index, unit }: Captive): Unit[] {
  const [attack, captive] = [fightOf(state).attacks[index], findUnit(state, unit)];
  return attack && captive ? guardsFor(state, attack, captive) : [];
}

/** An unbroken squad may Deploy as it becomes a Guard, whatever its nation (A20.5). */
const mayDeploy = (state: State, guard: Unit, { unit }: Captive): boolean =>
  isSquad(state, guard) &&
  !guard.broken &&
  canGuard(state, { ...guard, type: typeOf(state, guard).halfSquad ?? guard.type }, findUnits(state, [unit]));

function take(play: Play, { index, unit }: Captive, guard: Unit | undefined, deploys = false): void {
  const { fates = [] } = fightOf(play.state).attacks[index] ?? {};
  recordAttack(play, index, { fates: fates.filter((fate) => fate.unit !== unit) });
  const captive = findUnit(play.state, unit);
  if (!captive || !guard) return;
  capture(play, captive, guard, 'A20.22');
  if (!deploys) return;
  reveal(play, guard, 'A12.141');
  divide(play, guard, 'A20.5');
}

const handOver = step('hand-over', fields, (play, captive) => {
  const guards = guardsOpen(play.state, captive);
  const hasChoice = guards.length > 1 || guards.some((guard) => mayDeploy(play.state, guard, captive));
  if (hasChoice) play.later(captor(captive));
  else take(play, captive, guards[0]);
});

function barsGuard(
  state: State,
  { side, guard: name, deploy }: CommandOf<'take-captive'>,
  captive: Captive,
): Refusal | undefined {
  const guard = guardsOpen(state, captive).find(({ id }) => id === ownUnit(state, side, name)?.id);
  if (!guard) return noSuchUnit('A20.5', name);
  if (!deploy || mayDeploy(state, guard, captive)) return undefined;
  return refusal('cannot-deploy', 'A20.5', `${name} cannot Deploy and still hold its prisoners`, { units: [guard.id] });
}

/** To pass is to leave the prisoner with the first unit that is listed. */
const captor = ask('captor', fields, {
  side: (_, { side }) => side,
  rule: 'A20.5',
  about: (state, { unit }) => ({ units: [unit], hexes: [fightOf(state).location] }),
  decline: 'pass',
  options: (state, captive, side) =>
    guardsOpen(state, captive)
      .flatMap(({ id: guard }): CommandOf<'take-captive'>[] => [
        { type: 'take-captive', side, guard },
        { type: 'take-captive', side, guard, deploy: true },
      ])
      .filter((command) => !barsGuard(state, command, captive)),
  on: {
    pass: { answer: (play, _, captive) => take(play, captive, guardsOpen(play.state, captive)[0]) },
    'take-captive': {
      check: barsGuard,
      answer: (play, { side, guard, deploy }, captive) => take(play, captive, ownUnit(play.state, side, guard), deploy),
    },
  },
});
