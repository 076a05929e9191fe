// The cost of each step of a rout, and the odds of the first Interdiction on the way.
import { sum } from '../../../../core/lists.js';
import type { Previewer } from '../../types.js';
import { diceOutcomes } from '../dice.js';
import { specialModifiers, totalOf } from '../modifiers.js';
import { moraleOf } from '../morale/levels.js';
import { isCommissar, isSmc, typeOf } from '../personnel.js';
import { placeAt } from '../units.js';
import { interdictionDrm, partyOf } from './hazards.js';
import { armedEnemies, interdictorsOf } from './threats.js';

export const previewRout: Previewer = (command, { state, events }) => {
  if (command.type !== 'rout') return undefined;
  const [unit, ...leaders] = partyOf(state);
  if (!unit) return undefined;
  const strides = events.filter((event) => event.type === 'routed');
  const enemies = armedEnemies(state, unit.side);
  const exposed = strides.filter(({ from, location, bare, entrenched, lowCrawl }) => {
    const entry = { unit: unit.id, from: placeAt(state, from), to: placeAt(state, location), bare, entrenched };
    return !lowCrawl && interdictorsOf(state, enemies, entry).length > 0;
  });
  const walk = {
    steps: strides.map(({ location, mf, rule }) => ({ hex: location, cost: mf, rule })),
    totals: { mf: sum(strides.map(({ mf }) => mf)), interdictions: exposed.length },
    assumes: [{ rule: 'A10.533', reason: 'no concealed enemy shows himself or is in the way' } as const],
  };
  const [first] = exposed;
  if (!first) return walk;
  // Only a Commissar who goes with it, or who is where it is Interdicted, steadies it (A25.221).
  const checker = leaders.some((leader) => isCommissar(state, leader)) ? unit : { ...unit, location: first.location };
  const modifiers = [
    ...interdictionDrm(state, checker, leaders),
    ...specialModifiers(state, 'morale', unit, placeAt(state, first.location)),
  ];
  const [morale, drm] = [moraleOf(state, checker), totalOf(modifiers)];
  const harm = isSmc(state, unit) ? 'wounded' : typeOf(state, unit).halfSquad ? 'reduced' : 'eliminated';
  const outcomes = diceOutcomes(({ total }) => {
    if (total === 12) return 'eliminated';
    if (total + drm === morale) return 'pinned';
    return total + drm > morale ? harm : 'unharmed';
  });
  return { ...walk, modifiers, totals: { ...walk.totals, morale, drm }, outcomes };
};
