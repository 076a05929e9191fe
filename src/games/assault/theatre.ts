// A battle's map and the scenario's components, compiled once into what the rules look things up in.
import { isLeft } from 'fp-ts/lib/Either.js';
import { memo } from '../../core/memo.js';
import { describeProblem } from '../../core/problem.js';
import { type Board, parseBoard } from '../../hex/board.js';
import type { Hex } from '../../hex/grid.js';
import { flood } from '../../hex/search.js';
import { Muster } from '../../systems/muster.js';
import type { Components, Formation, Terrain, UnitCard } from './components.js';
import type { Battle, Scenario } from './scenario.js';
import type { State, Unit } from './state.js';
import type { Colour, Side } from './terms.js';

type Setting = Pick<State, 'scenario' | 'battle'>;

export interface Theatre {
  readonly battle: Battle;
  readonly board: Board;
  readonly terrain: (hex: Hex) => Terrain;
  /** The number of the hill that a hex belongs to, or 0 on the plain. Hill hexes that touch are one hill (9.6.1). */
  readonly hill: (hex: Hex) => number;
  /** Where each side's units stand. The notable ones are passengers. */
  readonly german: Muster<Unit>;
  readonly soviet: Muster<Unit>;
}

/** No state is made without its scenario being checked, so this is reached only by one that was altered by hand. */
function broken(what: string): never {
  throw new Error(`the state does not fit its scenario: ${what}`);
}

const isPassenger = ({ carrier }: Unit): boolean => carrier !== null;

function compile(battle: Battle, { terrain: chart }: Components): Theatre {
  const parsed = parseBoard(battle.board);
  const board = isLeft(parsed) ? broken(parsed.left.map(describeProblem).join('; ')) : parsed.right;
  const rows = new Map(Object.entries(chart.hexes));
  const terrain = Array.from({ length: board.size }, (_, hex) => rows.get(board.terrain(hex as Hex)));
  const high = board.regions.get('hill') ?? new Set();
  const hills = new Int32Array(board.size);
  for (const top of high) {
    if (!hills[top])
      for (const hex of flood(board, [top], (_from, _way, to) => high.has(to)).hexes) hills[hex] = top + 1;
  }
  return {
    battle,
    board,
    terrain: (hex) => terrain[hex] ?? broken(`no terrain for hex ${hex}`),
    hill: (hex) => hills[hex] ?? 0,
    german: new Muster(board, isPassenger),
    soviet: new Muster(board, isPassenger),
  };
}

const byId = <A extends { readonly id: string }>(items: readonly A[]): ReadonlyMap<string, A> =>
  new Map(items.map((item) => [item.id, item]));

export const allDefenceDice = ({ defence }: UnitCard): string =>
  typeof defence === 'string' ? defence : Object.values(defence).join('');

/** What the rules ask of a unit card at every step. */
export interface Profile extends Pick<UnitCard, 'id' | 'arm' | 'gait' | 'movement' | 'traits' | 'hard' | 'soft'> {
  readonly scenario: Scenario;
  readonly card: UnitCard;
  /** Any defence die better than blue is armour (4.2.2). */
  readonly isArmoured: boolean;
  /** The longest printed range of its direct fire. */
  readonly range: number;
}

function profile(scenario: Scenario, card: UnitCard): Profile {
  const { id, arm, gait, movement, traits, hard, soft } = card;
  const isArmoured = arm === 'vehicle' && !traits.includes('unarmored') && /[RYG]/.test(allDefenceDice(card));
  const range = Math.max(0, ...[...hard, ...soft].map(({ upTo }) => upTo));
  // The scenario's own lists are frozen, and those are slow to search.
  return {
    scenario,
    card,
    id,
    arm,
    gait,
    movement,
    traits: [...traits],
    hard: [...hard],
    soft: [...soft],
    isArmoured,
    range,
  };
}

const indexOf = memo((scenario: Scenario) => {
  const profiles = scenario.components.units.cards.map((card) => profile(scenario, card));
  return {
    battles: byId(scenario.battles),
    theatres: new Map<string, Theatre>(),
    profiles: byId(profiles),
    longestRange: Math.max(...profiles.map(({ range }) => range)),
    formations: byId(scenario.components.formations.cards),
  };
});

function findTheatre(scenario: Scenario, battle: string): Theatre {
  const { battles, theatres } = indexOf(scenario);
  const theatre =
    theatres.get(battle) ?? compile(battles.get(battle) ?? broken(`no battle ${battle}`), scenario.components);
  theatres.set(battle, theatre);
  return theatre;
}

/** Nearly every rule asks for the theatre, and nearly always for the same one. */
let lastUsed: (Setting & { readonly theatre: Theatre }) | undefined;

export function theatreOf({ scenario, battle }: Setting): Theatre {
  if (lastUsed?.scenario !== scenario || lastUsed.battle !== battle)
    lastUsed = { scenario, battle, theatre: findTheatre(scenario, battle) };
  return lastUsed.theatre;
}

export const boardOf = (setting: Setting): Board => theatreOf(setting).board;
export const battleOf = (setting: Setting): Battle => theatreOf(setting).battle;

/** A rule asks many things of one unit in a row. */
let lastRead: Profile | undefined;

export function profileOf({ scenario }: Pick<State, 'scenario'>, { card }: { readonly card: string }): Profile {
  if (lastRead?.id !== card || lastRead.scenario !== scenario)
    lastRead = indexOf(scenario).profiles.get(card) ?? broken(`no unit card ${card}`);
  return lastRead;
}

export const longestRange = ({ scenario }: Pick<State, 'scenario'>): number => indexOf(scenario).longestRange;

export const cardOf = (state: Pick<State, 'scenario'>, unit: { readonly card: string }): UnitCard =>
  profileOf(state, unit).card;

export const formationOf = ({ scenario }: Pick<State, 'scenario'>, id: string): Formation | undefined =>
  indexOf(scenario).formations.get(id);

/** 5.2, 5.3. */
export const sideOf = ({ agreed }: Pick<State, 'agreed'>, colour: Colour): Side =>
  (colour === 'blue') === agreed.reversed ? 'soviet' : 'german';

export const colourOf = (state: Pick<State, 'agreed'>, side: Side): Colour =>
  sideOf(state, 'blue') === side ? 'blue' : 'red';

/** 4.9. */
export const usesCards = (state: Setting & Pick<State, 'agreed'>): boolean =>
  state.agreed.cards && !battleOf(state).basic;
export const usesPoints = (state: Setting & Pick<State, 'agreed'>): boolean =>
  state.agreed.commandPoints && !battleOf(state).basic;
