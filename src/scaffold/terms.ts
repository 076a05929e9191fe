// A new game states its terms once, and its types and codecs follow from them.
import type { Fields, NoFields, Values } from '../core/codec.js';
import type { BaseState, Decision, DiceOptions, GameTypes, Opaque } from '../core/contract.js';
import type { Chosen, ReadingTable } from '../core/readings.js';
import type { BoardData } from '../hex/board.js';
import type { BoardSketch } from '../hex/sketch.js';
import type { Piece } from '../systems/pieces.js';
import type { COMMANDS, EVENTS, QUESTIONS } from './stock.js';

/** The fields of each member of a union, by its `type`. */
export type Members = Readonly<Record<string, Fields>>;

type Besides<Name extends PropertyKey> = { readonly [Taken in Name]?: never };

/** The vocabulary of a game without secrets. Write it `as const satisfies Terms`. */
export interface Terms {
  readonly id: string;
  /** The version of its save format; 1 by default. */
  readonly format?: number;
  /** Each side's id, and its name in a sentence. */
  readonly sides: Readonly<Record<string, string>>;
  /** Each rule's number, and its title. */
  readonly rules: Readonly<Record<string, string>>;
  readonly readings?: ReadingTable;
  /** Every terrain that a map may have. A sketch is `clear` or, without that, the first. */
  readonly terrain: readonly [string, ...string[]];
  /** What a unit holds besides its id, side and hex. */
  readonly unit: Fields & Besides<keyof OpenUnit>;
  /** What a state holds besides its units. */
  readonly position: Fields & Besides<keyof BaseState | 'pending' | keyof BoardSketch>;
  /** What a scenario holds besides its map, units and start. */
  readonly scenario?: Fields & Besides<keyof OpenScenario | 'house' | keyof BoardSketch>;
  readonly commands: Members & Besides<keyof typeof COMMANDS>;
  readonly events: Members & Besides<keyof typeof EVENTS>;
  readonly questions: readonly string[];
}

/** What every unit of a game without secrets holds, besides the fields that its terms add. */
export interface OpenUnit<Side extends string = string> extends Omit<Piece, 'name'> {
  readonly side: Side;
  /** The verdict of the last supply check. */
  readonly unsupplied?: boolean;
}

/** What every scenario of a game without secrets holds, besides the fields that its terms add. */
export interface OpenScenario<Unit = OpenUnit, Position = object> {
  readonly title: string;
  readonly board: BoardData;
  readonly units: readonly Unit[];
  /** Where it differs from the game's usual start. */
  readonly start?: Partial<Position>;
}

export type Tagged<Common, Of extends Members> = {
  [Type in keyof Of & string]: { readonly type: Type } & Common & Values<Of[Type]>;
}[keyof Of & string];

/** What each command of a game without secrets holds beside its own fields. */
export interface From<Side> {
  readonly side: Side;
  readonly decision?: number;
}

/** What each event of a game without secrets holds beside its own fields. */
export interface Citing<Rule> {
  readonly rule: Rule;
}

type SideOf<D extends Terms> = keyof D['sides'] & string;
type RuleOf<D extends Terms> = `${keyof D['rules'] & (string | number)}` | 'house';
type UnitOf<D extends Terms> = OpenUnit<SideOf<D>> & Values<D['unit']>;
type ExtrasOf<D extends Terms> = D extends { readonly scenario: infer F extends Fields } ? Values<F> : NoFields;
type ReadingsOf<D extends Terms> = D extends { readonly readings: infer R extends ReadingTable } ? Chosen<R> : NoFields;

/** What a state and its views share. */
type Shown<D extends Terms> = Values<D['position']> & {
  readonly game: string;
  readonly format: number;
  readonly units: Readonly<Record<SideOf<D>, readonly UnitOf<D>[]>>;
  readonly readings: ReadingsOf<D>;
  readonly outcome: TypesOf<D>['outcome'] | null;
  readonly agenda: Opaque<'agenda'>;
};

/** The record of a game's types, for `Game` and `procedures`. Extend it with `policies` to allow house rules. */
export interface TypesOf<D extends Terms> {
  readonly terms: D;
  readonly side: SideOf<D>;
  readonly rule: RuleOf<D>;
  readonly unit: UnitOf<D>;
  readonly position: Values<D['position']>;
  readonly scenario: OpenScenario<UnitOf<D>, Values<D['position']>> & ExtrasOf<D>;
  readonly options: DiceOptions & { readonly readings?: Partial<ReadingsOf<D>> };
  readonly state: Shown<D> & { readonly scenario: TypesOf<D>['scenario']; readonly dice: Opaque<'dice'> };
  readonly command: Tagged<From<SideOf<D>>, D['commands']> | Tagged<From<SideOf<D>>, typeof COMMANDS>;
  readonly event: Tagged<Citing<RuleOf<D>>, D['events']> | Tagged<Citing<RuleOf<D>>, typeof EVENTS>;
  readonly question: D['questions'][number] | (typeof QUESTIONS)[number];
  readonly view: Shown<D> & {
    readonly pending: readonly Decision<Pick<TypesOf<D>, 'side' | 'question' | 'rule' | 'command'>>[];
  };
  /** The name of an effect of fire, or a result of combat such as `0/1R`. */
  readonly result: string;
  readonly outcome: { readonly winner: SideOf<D> | null; readonly rule: RuleOf<D> };
  readonly sketch: BoardSketch &
    Partial<Values<D['position']> & ExtrasOf<D>> & { readonly units?: readonly UnitOf<D>[] };
}

/** What the types of every game made from terms have in common. */
export interface OpenTypes extends GameTypes {
  readonly terms: Terms;
  readonly unit: OpenUnit;
  readonly position: object;
  readonly scenario: OpenScenario;
  readonly state: Omit<BaseState, 'scenario' | 'units'> & {
    readonly scenario: OpenScenario;
    readonly units: Readonly<Record<string, readonly OpenUnit[]>>;
  };
}
