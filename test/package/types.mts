// Mistakes that the published types must catch, and uses that they must allow. It is compiled with declarations.
import { type Board, type BoardData, type Decision, type Game, type GameTypes } from 'hexcounter';
import { decode, type Either, flag, integer, oneOf, optionsWith, type Problem, shape, union } from 'hexcounter';
import { asl, Options as AslOptions } from 'hexcounter/asl';
import { assault, Options as AssaultOptions } from 'hexcounter/assault';
import { type Barbarossa, barbarossa, type Event, infantry, type RuleId, type State } from 'hexcounter/barbarossa';
import { Options, type Scenario } from 'hexcounter/barbarossa';
import { toBoardgameIo } from 'hexcounter/boardgame-io';
import { randomBot } from 'hexcounter/bots';
import { doomsday, Options as DoomsdayOptions } from 'hexcounter/doomsday';
import { type Read, readTiled } from 'hexcounter/import';
import { given } from 'hexcounter/testing';
import { simulate } from 'hexcounter/tools';

export const game: Game<Barbarossa> = barbarossa;
export const started: Either<readonly Problem[], State> = barbarossa.setup(barbarossa.scenarios.campaign, {
  seed: 'x',
  setUp: 'free',
});
export const rule: RuleId = '7.1.6';
export const imported: Read<BoardData> = readTiled({ 'map.tmx': new Uint8Array() }, 'map.tmx');
export const costOf = (event: Event): number => (event.type === 'moved' ? event.cost : 0);
export const kindOf = (state: State): Decision<Barbarossa>['kind'] | undefined => barbarossa.pending(state)[0]?.kind;

const random = { name: 'random', bot: randomBot };
const plan = { game: doomsday, scenario: doomsday.scenarios.campaign, games: 2, seed: 'x' };
export const simulated = simulate({ ...plan, players: { pact: random, nato: random } });
// @ts-expect-error each of the game's sides needs a player
export const unseated = simulate({ ...plan, players: { pact: random } });

export function mistakes(state: State, board: Board, event: Event): void {
  // @ts-expect-error a hex index is not a label
  barbarossa.apply(state, { type: 'move', side: 'axis', unit: 'IX', path: [board.hex('0304')] });
  // @ts-expect-error a number is not a hex index
  board.label(304);
  // @ts-expect-error a move has a path, not a hex
  barbarossa.apply(state, { type: 'move', side: 'axis', unit: 'IX', hex: '0304' });
  // @ts-expect-error a game has a seed or manual dice, not both
  barbarossa.setup(barbarossa.scenarios.teaching, { seed: 'x', dice: 'manual' });
  // @ts-expect-error a state is read-only
  state.turn = 2;
  // @ts-expect-error the agenda is opaque
  String(state.agenda.tasks);
  // @ts-expect-error only some events have a cost
  String(event.cost);
  const trial = given(barbarossa, { units: [infantry('IX', '0304')] }).expectUnit('IX', { hex: '0304', steps: 2 });
  // @ts-expect-error the book has no such rule
  trial.expectRefusal('7.1.66');
}

// @ts-expect-error the lobby has no say in the dice
export const online = toBoardgameIo(barbarossa, { setupData: { options: { seed: 'x' } } });

// @ts-expect-error Barbarossa has no such scenario
String(barbarossa.scenarios.teachng);
// @ts-expect-error nor has Assault
String(assault.scenarios['door-knoker']);
// @ts-expect-error nor has ASL
String(asl.scenarios['market-sqare']);
// @ts-expect-error nor has Doomsday
String(doomsday.scenarios['fulda']);
export const byName = (name: string): Scenario | undefined => game.scenarios[name];

export const housed = barbarossa.withHouseRules({ name: 'Ours', movement: (policy) => policy });
export const housedTwice = housed.withHouseRules({ name: 'Theirs' });
export const housedStart = housedTwice.setup(housedTwice.scenarios.teaching, { seed: 'x' });
export const housedGame: Game<Barbarossa> = housed;
// @ts-expect-error house rules add no scenario
String(housed.scenarios.teachng);
// @ts-expect-error nor do more of them
String(housedTwice.scenarios.teachng);
// @ts-expect-error nor those of Assault
String(assault.withHouseRules({ name: 'Ours' }).scenarios['door-knoker']);
// @ts-expect-error nor those of ASL
String(asl.withHouseRules({ name: 'Ours' }).scenarios['market-sqare']);
// @ts-expect-error nor those of Doomsday
String(doomsday.withHouseRules({ name: 'Ours' }).scenarios['fulda']);

const firstSide = <T extends GameTypes>({ sides }: Game<T>): T['side'] | undefined => sides[0];
export const sides: readonly [
  'axis' | 'soviet' | undefined,
  'german' | 'soviet' | undefined,
  'axis' | 'allied' | undefined,
  'nato' | 'pact' | undefined,
] = [firstSide(barbarossa), firstSide(assault), firstSide(asl), firstSide(doomsday)];

export const fromOutside = (input: unknown) => [
  Options.is(input) && barbarossa.setup(barbarossa.scenarios.teaching, input),
  AssaultOptions.is(input) && assault.setup(assault.scenarios['door-knocker'], input),
  AslOptions.is(input) && asl.setup(asl.scenarios['market-square'], input),
  DoomsdayOptions.is(input) && doomsday.setup(doomsday.scenarios.campaign, input),
];
export function decoded(input: unknown) {
  const options = Options.decode(input);
  return options._tag === 'Right' ? barbarossa.setup(barbarossa.scenarios.teaching, options.right) : options;
}
// @ts-expect-error options need a seed or manual dice
export const diceless: Options = { setUp: 'free' };

export const wrap = (state: State) => ({ state });
export const tried = given(barbarossa, {}).state;
export const Order = union(shape({ side: oneOf(['red', 'blue']) }), { dig: shape({ depth: integer(1, 3) }) });
export const order = decode(Order, {});
export const OwnOptions = optionsWith({ fog: flag });
