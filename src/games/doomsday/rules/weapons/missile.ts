// 16.2, 18.1: one missile, from its support roll to its effect.
import type { EventOf } from '../../events.js';
import type { State } from '../../state.js';
import { type Asset, enemyOf, Nation, type Side, sideOf } from '../../terms.js';
import { type Modifier, type Play, type Preview, type RollingPlay, step } from '../../types.js';
import { damageAirfields } from '../air/aircraft.js';
import { loseSize } from '../bookkeeping/attrition.js';
import { mark } from '../bookkeeping/markers.js';
import { chanceOfAtMost, rollSupport } from '../bookkeeping/support.js';
import { moveTrack, score } from '../bookkeeping/tracks.js';
import { totalOf } from '../combat/modifiers.js';
import { findForce } from '../forces.js';
import { chemicalMarker, payForChemicals } from './chemicals.js';
import { detonate, STRIKE_POINTS } from './detonation.js';
import { noteAttack } from './targets.js';
import { type Place, Target, targetName, Warhead } from './terms.js';

/** The highest D6 that hits. Only a nuclear weapon, which needs no such roll, is aimed at a hex. */
const HITS_ON: Readonly<Record<Target['type'], number>> = { unit: 3, airfields: 4, hq: 1, infrastructure: 3, hex: 0 };

const modifiersOf = (warhead: Warhead): Modifier[] =>
  warhead === 'chemical' ? [{ rule: '18.1', reason: 'chemical weapons', of: 'hit', op: 'add', value: -1 }] : [];

const drmOf = (warhead: Warhead): number => totalOf(modifiersOf(warhead));

/** A nuclear weapon is committed against the nuclear value, in place of the SSM value (16.3, 18.2). */
const assetFor = (warhead: Warhead): Asset => (warhead === 'nuclear' ? 'nuclear' : 'ssm');

function placeOf(state: State, target: Target): Place | undefined {
  if (target.type === 'infrastructure') return undefined;
  if (target.type === 'airfields' || target.type === 'hex') return target;
  const force = findForce(state, target.id);
  return force && { type: 'hex', hex: force.hex };
}

function hit(play: Play, victim: Side, target: Target): void {
  if (target.type === 'unit') loseSize(play, target.id, '16.2');
  if (target.type === 'hq') mark(play, target.id, '16.2', { spent: true });
  if (target.type === 'airfields') damageAirfields(play, target.base, 1, '16.2');
  if (target.type === 'infrastructure') moveTrack(play, victim, 'infrastructure', -1, '16.2');
}

function hitWithChemicals(play: Play, victim: Side, target: Target): void {
  if (target.type === 'infrastructure') {
    moveTrack(play, victim, 'infrastructure', -2, '18.1');
    return payForChemicals(play, true);
  }
  const place = placeOf(play.state, target); // before the hit, which may eliminate the unit
  hit(play, victim, target);
  if (place) play.later(chemicalMarker({ place }));
}

function strike(play: RollingPlay, victim: Side, warhead: Warhead, target: Target): void {
  const die = play.roll('16.2', '1d6', `the hit on ${targetName(target)}`).total;
  const [modifier, needed] = [drmOf(warhead), HITS_ON[target.type]];
  const success = die + modifier <= needed;
  play.emit({ type: 'ssm-struck', rule: '16.2', target, die, modifier, needed, success });
  if (warhead === 'chemical') score(play, victim, 1, '18.1');
  if (success) (warhead === 'chemical' ? hitWithChemicals : hit)(play, victim, target);
  noteAttack(play, target);
}

export const ssmFlight = step(
  'ssm-flight',
  { nation: Nation, warhead: Warhead, target: Target },
  (play, { nation, warhead, target }) => {
    const isNuclear = warhead === 'nuclear';
    const subject = `a ${warhead} SSM at ${targetName(target)}`;
    if (!rollSupport(play, { nation, asset: assetFor(warhead), rule: isNuclear ? '16.3' : '16.2', subject })) return;
    if (isNuclear) detonate(play, nation, 'ssm', target);
    else strike(play, enemyOf(sideOf(nation)), warhead, target);
  },
);

/** `enemyPoints` is what the launch gives away, before any persistent marker. */
export function previewFlight(state: State, { nation, warhead, target }: EventOf<'ssm-aimed'>): Preview {
  const support = state.support[nation][assetFor(warhead)];
  const launch = chanceOfAtMost(support);
  const hitsOn = HITS_ON[target.type];
  const accuracy = warhead === 'nuclear' ? 1 : chanceOfAtMost(hitsOn - drmOf(warhead), 6);
  const chances = { hit: launch * accuracy, miss: launch * (1 - accuracy), 'no-launch': 1 - launch };
  return {
    modifiers: modifiersOf(warhead),
    totals:
      warhead === 'nuclear'
        ? { support, enemyPoints: STRIKE_POINTS }
        : { support, hitsOn, enemyPoints: warhead === 'chemical' ? 1 : 0 },
    outcomes: Object.entries(chances)
      .filter(([, probability]) => probability > 0)
      .map(([effect, probability]) => ({ result: { effect }, probability })),
  };
}
