import type { Previewer } from '../../types.js';
import { diceOutcomes } from '../dice.js';
import { placeAt, refsOf } from '../units.js';
import { foreseenShot, seenVictims } from './aiming.js';
import { columnAfter, read } from './effects.js';
import { groupOf } from './group.js';
import { blowsOn, coweringOf, reckon } from './shot.js';

/** The figures are those against the first targets; each outcome's `targets` has any that fare otherwise. */
export const previewFire: Previewer = (_, { state, events }) => {
  const declared = events.find((event) => event.type === 'fire-declared');
  const group = declared && groupOf(state, declared.side, declared.firers);
  if (!declared || !group) return undefined;
  const blows = [declared.target, declared.spray ?? []].flat().flatMap((label) => {
    const shot = foreseenShot(state, group, declared, placeAt(state, label));
    return blowsOn(seenVictims(state, shot), (victim) => reckon(state, shot, victim));
  });
  const [first] = blows;
  if (!first) return undefined;
  const cowering = coweringOf(state, group);
  const { firepower, modifiers, drm } = first.strength;
  return {
    modifiers,
    totals: { firepower, column: columnAfter(state, firepower, 0) ?? 0, roll: drm, cowering },
    outcomes: diceOutcomes((roll) => {
      const targets = blows.map(({ victims, strength }) => ({
        units: refsOf(victims),
        effect: read(state, strength, roll, cowering).result.text,
      }));
      return { effect: targets[0]?.effect ?? '-', ...(targets.length > 1 && { targets }) };
    }),
    assumes: [
      ...(state.options.freeSight
        ? []
        : [{ rule: 'A6.11' as const, reason: 'the line of fire is clear and unhindered' }]),
      ...(blows.some(({ victims }) => victims.length === 0 || victims.some(({ concealed }) => concealed))
        ? [{ rule: 'A12.13' as const, reason: 'what is concealed there is real, and is not overstacked' }]
        : []),
    ],
  };
};
