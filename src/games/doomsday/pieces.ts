// Counters for sketches. Their figures are stand-ins: pass any that a ruling depends on.
import type { AircraftCounter, Counter, HqCounter, UnitCounter } from './counters.js';

/** Makes a counter from its id, its hex and any other fields. A counter off the map gives its fields instead of a hex. */
export type MakeCounter<C extends Counter> = (id: string, where: string | Partial<C>, more?: Partial<C>) => C;

const maker =
  <C extends Counter>(face: Omit<C, 'id' | 'name'>): MakeCounter<C> =>
  (id, where, more) =>
    ({ id, name: id, ...face, ...(typeof where === 'string' ? { hex: where } : where), ...more }) as C;

/** A Soviet division of size 6, with no equipment and no stripe. */
export const division = maker<UnitCounter>({ nation: 'ussr', kind: 'division', size: 6 });
/** A US brigade of size 3, with no equipment and no stripe. */
export const brigade = maker<UnitCounter>({ nation: 'us', kind: 'brigade', size: 3 });
/** A US cadre of size 3 and range 5. Pass its `division`. */
export const cadre = maker<UnitCounter>({ nation: 'us', kind: 'cadre', size: 3, range: 5 });
/** A US corps HQ of range 10, with artillery. */
export const corps = maker<HqCounter>({ nation: 'us', kind: 'corps', range: 10, artillery: true });
/** A Soviet army HQ of range 10. */
export const army = maker<HqCounter>({ nation: 'ussr', kind: 'army', range: 10 });
/** A Soviet army group HQ of range 15, with artillery. Pass a `nation` and a `sector` for NORTHAG or CENTAG. */
export const armyGroup = maker<HqCounter>({ nation: 'ussr', kind: 'army-group', range: 15, artillery: true });

/** An aircraft of a model on the capability chart, in the available box unless `more` names another. */
export const aircraft = (
  id: string,
  nation: AircraftCounter['nation'],
  model: string,
  more?: Partial<AircraftCounter>,
): AircraftCounter => ({ id, name: id, nation, model, ...more });
