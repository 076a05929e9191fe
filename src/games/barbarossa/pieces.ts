// Counters for sketches. Their figures are stand-ins: pass any that a ruling depends on.
import type { Counter, Leader } from './scenario.js';
import type { Nation } from './terms.js';

/** A leader on the map: who it is, or else everyone that it might be. */
export interface LeaderPiece {
  readonly kind: 'leader';
  readonly id: string;
  readonly hex: string;
  readonly ratings: readonly Leader['rating'][];
  readonly revealed: boolean;
}

/** Makes a counter from its id, its hex and any other fields. A counter off the map gives its fields instead of a hex. */
export type MakeCounter = (id: string, where: string | Partial<Counter>, more?: Partial<Counter>) => Counter;

const maker =
  (title: string, nation: Nation, kind: Counter['kind'], strengths: readonly number[], movement: number): MakeCounter =>
  (id, where, more) => ({
    id,
    name: `${id} ${title}`,
    nation,
    kind,
    strengths,
    movement,
    ...(typeof where === 'string' ? { hex: where } : where),
    ...more,
  });

/** A German infantry corps, 6 then 3, that moves 5. Pass a `nation` for an ally. */
export const infantry: MakeCounter = maker('Corps', 'german', 'infantry', [6, 3], 5);
/** A German panzer corps, 12, 9, 6 then 3, that moves 8. */
export const armour: MakeCounter = maker('Panzer Corps', 'german', 'armour', [12, 9, 6, 3], 8);
/** A German supply centre, which moves 8. */
export const supplyCentre: MakeCounter = maker('Supply Centre', 'german', 'supply-centre', [0], 8);
/** A Soviet rifle corps, 4 then 2, that moves 6. Pass a `kind` for cavalry, militia or a Far Eastern corps. */
export const rifles: MakeCounter = maker('Rifle Corps', 'soviet', 'rifles', [4, 2], 6);
/** A Soviet tank corps, 6 then 3, that moves 8. */
export const tanks: MakeCounter = maker('Tank Corps', 'soviet', 'tank', [6, 3], 8);

/** A face-up leader, which moves 8. */
export const leader = (id: string, hex: string, rating: number): LeaderPiece => ({
  kind: 'leader',
  id,
  hex,
  ratings: [rating],
  revealed: true,
});

/**
 * An untried leader. Each rating puts a leader named like `HQ:2` into the cup that all of a sketch's untried leaders
 * are drawn from. With one leader in the cup, nothing is left to chance.
 */
export const untried = (id: string, hex: string, ...ratings: readonly Leader['rating'][]): LeaderPiece => ({
  kind: 'leader',
  id,
  hex,
  ratings,
  revealed: false,
});
