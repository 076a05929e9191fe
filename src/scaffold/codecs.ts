import { Agenda } from '../core/agenda.js';
import { DecisionId, Dice } from '../core/chance.js';
import {
  type Codec,
  type Fields,
  flag,
  forEach,
  listOf,
  nullable,
  oneOf,
  type Shape,
  shape,
  text,
  union,
} from '../core/codec.js';
import { decisionCodec } from '../core/decisions.js';
import { houseFields } from '../core/house.js';
import { optionsWith } from '../core/options.js';
import { readingCodecs } from '../core/readings.js';
import type { Rulebook } from '../core/rulebook.js';
import { BoardData } from '../hex/board.js';
import { COMMANDS, EVENTS, QUESTIONS, type Stock } from './stock.js';
import type { Members, Terms } from './terms.js';

const unionOf = <Common>(common: Shape<Common>, members: Members): Codec<unknown> =>
  union(
    common,
    Object.fromEntries(Object.entries(members).map(([type, fields]) => [type, shape(fields)])),
  ) as Codec<unknown>;

/** The codecs of the types that `TypesOf` derives. */
export function codecsOf(terms: Terms, format: number): Rulebook<Stock>['codecs'] {
  const sides = Object.keys(terms.sides);
  const side = oneOf(sides);
  const rule = oneOf([...Object.keys(terms.rules), 'house'], `a rule of ${terms.id}`);
  const readings = readingCodecs(terms.readings ?? {});
  const own: Readonly<Record<'unit' | 'position' | 'scenario', Fields>> = { ...terms, scenario: terms.scenario ?? {} };
  const unit = shape({ id: text, side, hex: text, ...own.unit }, { unsupplied: flag });
  const scenario = shape(
    { title: text, board: BoardData, units: listOf(unit), ...own.scenario },
    { start: shape({}, own.position), ...houseFields },
  );
  const command = unionOf(shape({ side }, { decision: DecisionId }), {
    ...terms.commands,
    ...COMMANDS,
  }) as Codec<Stock['command']>;
  const shown = {
    ...own.position,
    game: oneOf([terms.id]),
    format: oneOf([format]),
    units: forEach(sides, listOf(unit)),
    readings: readings.All,
    outcome: nullable(shape({ winner: nullable(side), rule })),
    agenda: Agenda,
  };
  const pending = listOf(decisionCodec(sides, [...terms.questions, ...QUESTIONS], rule, command));
  return {
    scenario,
    options: optionsWith({ readings: readings.Some }),
    state: shape({ ...shown, scenario, dice: Dice }),
    command,
    event: unionOf(shape({ rule }), { ...terms.events, ...EVENTS }),
    view: shape({ ...shown, pending }),
  } as Record<string, unknown> as Rulebook<Stock>['codecs'];
}
