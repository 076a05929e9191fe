// 7.7.2, step 6: size and terrain are settled, and then each kind of support is rolled for.
import type { MakeTask } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { Fieldwork } from '../../tracks.js';
import type { Modifier, Play, RollingPlay } from '../../types.js';
import { groundSupport } from '../air/ground-support.js';
import { facesInterdiction, interdiction } from '../air/interdiction.js';
import { loseArtillery, loseEquipment, loseSize } from '../bookkeeping/attrition.js';
import { barsSupport, rollSupport } from '../bookkeeping/support.js';
import { counterName, unitsNamed } from '../forces.js';
import {
  artilleryAttempt,
  type Attempt,
  drm,
  ENGINEERING,
  engineersGain,
  equipmentAttempt,
  flakOf,
  ownsTheNight,
  ROLLS,
  sizesOf,
  standingModifiers,
  totalOf,
} from './modifiers.js';
import { changeCombat, changeParty, chooseUnit, combatStep, partyStep, type PartyTask, standOf } from './procedure.js';
import { type Combat, ROLES } from './terms.js';

/** Puts each modifier on the track of the side whose roll it changes (7.7.4). */
function record(play: Play, kind: 'drms' | 'support', modifiers: readonly Modifier[]): void {
  for (const role of ROLES) {
    const own = modifiers.filter(({ of }) => of === ROLLS[role]);
    if (own.length > 0) changeParty(play, role, { [kind]: [...(play.state.combat?.[role][kind] ?? []), ...own] });
  }
}

const noteInterdiction = partyStep('note-support-interdiction', (play, { role, own }) => {
  if (!play.state.thwarted.includes(own.lead)) return;
  changeParty(play, role, { denied: true });
  play.emit({ type: 'support-denied', rule: '10.4.2', side: own.side });
});

/** Ends the declarations. The enemy has one try at each side's call for support, whatever it asks for (10.4.2). */
export const closeDeclarations: MakeTask = combatStep('close-declarations', (play, combat) => {
  changeCombat(play, { declaring: false });
  for (const role of ROLES) {
    const { side, lead, artillery, aircraft, helicopters } = combat[role];
    if ((artillery ?? aircraft ?? helicopters) && facesInterdiction(play.state, side))
      play.later(interdiction({ side, action: 'support', forces: [lead] }), noteInterdiction({ role }));
  }
});

export const sizeAndTerrain: MakeTask = combatStep('size-and-terrain', (play, combat) => {
  const modifiers = standingModifiers(play.state, combat);
  record(play, 'drms', modifiers);
  play.emit({ type: 'sizes-compared', rule: '7.7.4.1', ...sizesOf(play.state, combat), modifiers });
  const { engineers } = combat.attacker;
  if (!engineers) return;
  for (const obstacle of engineers.against) {
    const { nation } = engineers;
    const subject = `the ${obstacle} at ${combat.hex}`;
    if (barsSupport(play.state, nation, 'engineer')) return; // the first failure may have used them up (16.4)
    if (rollSupport(play, { nation, asset: 'engineer', subject, ...ENGINEERING[obstacle] }))
      record(play, 'drms', engineersGain(play.state, combat, obstacle));
  }
});

interface Tried {
  readonly rule: RuleId;
  readonly die?: number;
  readonly value: number;
  readonly success: boolean;
  readonly bonus: number;
}

function tryFor(play: RollingPlay, attempt: Attempt, rule: RuleId, subject: string): Tried {
  const { value, modifier, isAutomatic, gain } = attempt;
  const die = isAutomatic ? undefined : play.roll(rule, '1d10', subject).total;
  const success = die === undefined || die + modifier <= value;
  if (success) record(play, 'support', gain);
  return {
    ...(die === undefined ? { rule: '7.12' } : { rule, die }),
    value,
    success,
    bonus: success ? totalOf(gain) : 0,
  };
}

export const equipmentSupport: PartyTask = partyStep('equipment-support', (play, stand) => {
  const attempt = equipmentAttempt(stand);
  if (!attempt || !stand.own.equipment) return;
  const { unit, model } = stand.own.equipment;
  const tried = tryFor(play, attempt, '7.7.4.2', `the ${model} of ${counterName(play.state, unit)}`);
  play.emit({ type: 'equipment-rolled', unit, model, ...tried });
});

const DESTROYED: Readonly<Record<Combat['face']['support'], readonly Fieldwork['kind'][]>> = {
  A: [],
  B: [],
  C: ['dug-in'],
  D: ['dug-in', 'entrenched'],
};

function shellFieldworks(play: Play, { hex, face }: Combat): void {
  const { fieldworks } = play.state;
  const hit = fieldworks.filter((work) => work.hex === hex && DESTROYED[face.support].includes(work.kind));
  if (hit.length === 0) return;
  play.set({ fieldworks: fieldworks.filter((work) => !hit.includes(work)) });
  play.emit({ type: 'fieldworks-shelled', rule: '7.7.4.3', hex, kinds: hit.map(({ kind }) => kind) });
}

const shelling = chooseUnit('shelling', {
  command: 'take-shelling',
  rule: '7.7.4.3',
  purpose: 'take the loss from the artillery',
  eligible: ({ state, own }) => unitsNamed(state, own.units),
  effect: (play, _, unit) => loseSize(play, unit, '7.7.4.3'),
});

function shellAttackers(play: Play, { hex, attack, face }: Combat): void {
  const advance = Math.max(0, face.advance - (attack === 'meeting' ? 1 : 2));
  if (advance < face.advance) {
    changeCombat(play, { face: { ...face, advance } });
    play.emit({ type: 'exploitation-cut', rule: '7.7.4.3', hex, advance });
  }
  if (attack !== 'meeting') play.later(shelling({ role: 'attacker' }));
}

export const artillerySupport: MakeTask = combatStep('artillery-support', (play, combat) => {
  const shoots = ROLES.flatMap((role) => {
    const [hq, attempt] = [combat[role].artillery, artilleryAttempt(standOf(play.state, combat, role))];
    if (hq === undefined || !attempt) return [];
    const tried = tryFor(play, attempt, '7.7.4.3', `the artillery of ${counterName(play.state, hq)}`);
    play.emit({ type: 'artillery-rolled', hq, modifier: attempt.modifier, ...tried });
    return [{ role, hq, success: tried.success }];
  });
  for (const { role, hq, success } of shoots) {
    if (success) {
      changeParty(play, role, { fired: true });
      (role === 'attacker' ? shellFieldworks : shellAttackers)(play, combat);
    } else if (shoots.some((each) => each.success)) loseArtillery(play, hq, 1, '7.7.4.3'); // counter-battery fire
  }
});

const noteAircraft = partyStep('note-ground-support', (play, { role }) =>
  record(play, 'support', drm(role, '7.7.4.4', 'ground support', play.state.airSupport)),
);

export const aircraftSupport: PartyTask = partyStep('aircraft-support', (play, stand) => {
  const { combat, role, own } = stand;
  if (!own.aircraft || own.denied) return;
  const isSingle = role === 'attacker' ? ['A', 'B'].includes(combat.face.support) : combat.attack === 'meeting';
  play.later(
    groundSupport({ nation: own.aircraft, hex: combat.hex, most: isSingle ? 1 : 2, automatic: ownsTheNight(stand) }),
    noteAircraft({ role }),
  );
});

export const helicopterSupport: PartyTask = partyStep('helicopter-support', (play, stand) => {
  const { combat, own, enemy } = stand;
  const nation = own.helicopters;
  if (!nation || own.denied) return;
  const roll = { nation, asset: 'helicopter', rule: '7.7.4.5', subject: `the combat in ${combat.hex}` } as const;
  const isNight = ownsTheNight(stand);
  if (!isNight && !rollSupport(play, { ...roll, modifier: flakOf(stand) })) return;
  play.emit({ type: 'helicopters-struck', rule: isNight ? '7.12' : '7.7.4.5', nation, hex: combat.hex });
  if (enemy.equipment) loseEquipment(play, enemy.equipment.unit, enemy.equipment.slot, 1, '7.7.4.5');
});
