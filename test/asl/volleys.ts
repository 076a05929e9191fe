// Short ways to make an attack and read what came of it.
import { at, axis, german, russian, weapon } from './positions.js';

export const fire = (firers, target, more?) => axis('fire', { firers: [firers].flat(), target, ...more });

/** A DR with this total, which is doubles only at 2 and 12 and has its higher die as the coloured one. */
export const dr = (total) => (total <= 7 ? [total - 1, 1] : [6, total - 6]);

/** A DR that does nothing on any column below 16. */
export const MISS = dr(11);

/** `german('a', '4-6-7', 'D2', carrying('lmg'))`: each gun is named for its kind. */
export const carrying = (...kinds) => ({ weapons: kinds.map((kind) => weapon(kind, `german-${kind}`)) });

export const eventsOf = (trial, type) => trial.events.filter((event) => event.type === type);

/** The firepower, column and DRM of an attack, as it is resolved against its first targets. */
export function figures(trial, command) {
  const [{ firepower, column, drm }] = eventsOf(trial.dice(MISS).when(command), 'fire-result');
  return { firepower, column, drm };
}

/** The Original DR that gives each result on the 8 column. */
const ON_EIGHT = { '1KIA': 2, 'K/2': 3, '2MC': 4, '1MC': 6, NMC: 8, PTC: 9, '-': 10 };

/** Russians in Open Ground in D5 take this result, from 8 FP that a leader directs. `rolls` are those that follow. */
export function suffering(result, units, rolls: unknown[] = [], sketch?, options?) {
  const firers = [german('a', '4-6-7', 'D2'), german('b', '4-6-7', 'D2'), german('director', '8-0', 'D2')];
  return at({ units: [...firers, ...units], ...sketch }, options)
    .dice(dr(ON_EIGHT[result]), ...rolls)
    .when(fire(['a', 'b', 'director'], 'D5'))
    .expectEvents({ type: 'fire-result', result });
}

/** A Russian in D5, where `suffering` strikes. */
export const target = (id, type = '4-4-7', more?) => russian(id, type, 'D5', more);

/** Who took a Morale or Task Check, in order, with what DRM and against what morale. */
export const checks = (trial) =>
  trial.events
    .filter(({ type }) => type === 'morale-check' || type === 'task-check')
    .map(({ unit, drm, morale }) => [unit, drm, morale]);
