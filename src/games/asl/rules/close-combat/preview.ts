// What a Close Combat attack may do, before it is declared.
import { unique } from '../../../../core/lists.js';
import type { Modifier, Previewer, Result } from '../../types.js';
import { diceOutcomes } from '../dice.js';
import { isMmc } from '../personnel.js';
import { refOf } from '../units.js';
import { fightOf, isSequential } from './fight.js';
import { effectOf, reckon, type Target } from './odds.js';

const NO_INFILTRATION = {
  rule: 'A11.22',
  reason: 'nobody leaves by Infiltration before this attack is rolled',
} as const;
const NO_PROMOTION = { rule: 'A18.12', reason: 'an Original 2 creates no leader who changes the result' } as const;

/** A DRM that holds against every target is given once, and any other for each target that has it. */
function modifiersAgainst(targets: readonly Target[]): Modifier[] {
  const isShared = (one: Modifier): boolean =>
    targets.every(({ modifiers }) =>
      modifiers.some(({ reason, value }) => reason === one.reason && value === one.value),
    );
  return [
    ...(targets[0]?.modifiers.filter(isShared) ?? []),
    ...targets.flatMap(({ unit, modifiers }) =>
      modifiers.filter((each) => !isShared(each)).map((each) => ({ ...each, of: `roll against ${refOf(unit)}` })),
    ),
  ];
}

export const previewCloseCombat: Previewer = (command, { state }) => {
  const { attacks, only } = fightOf(state);
  const declared = command.type === 'attack' ? attacks.at(-1) : undefined;
  const reckoned = declared && reckon(state, declared);
  if (!declared || !reckoned) return undefined;
  const { attack, defence, kill, modifiers, targets } = reckoned;
  const drms = unique(targets.map(({ drm }) => drm));
  const resultOf = (total: number): Result => {
    const each = targets.map(({ unit, drm }) => ({ unit: refOf(unit), effect: effectOf(declared, kill, total + drm) }));
    const effects = unique(each.map(({ effect }) => effect));
    if (effects.length === 1) return { effect: effects.join('') };
    const suffering = (effect: string): string[] => each.filter((one) => one.effect === effect).map(({ unit }) => unit);
    return { effect: 'mixed', targets: effects.map((effect) => ({ units: suffering(effect), effect })) };
  };
  return {
    modifiers: [...modifiers, ...modifiersAgainst(targets)],
    totals: {
      attack,
      defence,
      kill,
      ...Object.fromEntries(
        targets.map(({ unit, drm }) => [drms.length > 1 ? `drm against ${refOf(unit)}` : 'drm', drm]),
      ),
    },
    outcomes: diceOutcomes(({ total }) => resultOf(total)),
    assumes: [
      ...(isSequential(state) || only ? [] : [NO_INFILTRATION]),
      ...(reckoned.attackers.some((unit) => isMmc(state, unit)) ? [NO_PROMOTION] : []),
    ],
  };
};
