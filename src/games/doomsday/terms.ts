// The book's words, as types.
import { integer, listOf, oneOf, text, type TypeOf } from '../../core/codec.js';

export const SIDES = ['pact', 'nato'] as const;
/** A player, as commands, decisions and views name it. */
export const Side = oneOf(SIDES);
export type Side = TypeOf<typeof Side>;
export const SIDE_NAMES = { pact: 'the Warsaw Pact', nato: 'NATO' } as const;
export const enemyOf = (side: Side): Side => (side === 'nato' ? 'pact' : 'nato');

export const bySide = <A>(valueOf: (side: Side) => A): Record<Side, A> => ({
  pact: valueOf('pact'),
  nato: valueOf('nato'),
});

/** What each side has, with one side's replaced. */
export const withSide = <A>({ pact, nato }: Readonly<Record<Side, A>>, side: Side, own: A): Record<Side, A> =>
  side === 'pact' ? { pact: own, nato } : { pact, nato: own };

/** 3.1 */
export const NATIONS_OF = {
  pact: ['ussr', 'east-germany', 'poland', 'czechoslovakia'],
  nato: ['us', 'west-germany', 'uk', 'canada', 'belgium', 'netherlands', 'france', 'denmark'],
} as const;
export const NATIONS = [...NATIONS_OF.pact, ...NATIONS_OF.nato] as const;
export const Nation = oneOf(NATIONS);
export type Nation = TypeOf<typeof Nation>;
export const sideOf = (nation: Nation): Side =>
  (NATIONS_OF.pact as readonly Nation[]).includes(nation) ? 'pact' : 'nato';

export const NATION_NAMES: Readonly<Record<Nation, string>> = {
  ussr: 'the Soviet Union',
  'east-germany': 'East Germany',
  poland: 'Poland',
  czechoslovakia: 'Czechoslovakia',
  us: 'the United States',
  'west-germany': 'West Germany',
  uk: 'the United Kingdom',
  canada: 'Canada',
  belgium: 'Belgium',
  netherlands: 'the Netherlands',
  france: 'France',
  denmark: 'Denmark',
};

/** The map's regions of these names. `berlin` is West Berlin. A hex that lies in several belongs to the first. */
export const COUNTRIES = [
  'berlin',
  'denmark',
  'netherlands',
  'belgium',
  'luxembourg',
  'france',
  'switzerland',
  'austria',
  'czechoslovakia',
  'poland',
  'east-germany',
  'west-germany',
] as const;
export type Country = (typeof COUNTRIES)[number];

/** 3.13, in order. `set-up` comes once, before the first turn's other phases. */
export const PHASES = [
  'set-up',
  'weather',
  'communications',
  'reinforcement',
  'air-allocation',
  'ssm',
  'supply',
  'air-resolution',
  'nato-refresh',
  'pact-activation',
  'pact-refresh',
  'nato-activation',
  'elimination',
  'victory',
  'politics',
] as const;
/** Where a game stands in the sequence of play. */
export const Phase = oneOf(PHASES);
export type Phase = TypeOf<typeof Phase>;

export const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  'set-up': 'set-up',
  weather: 'weather check',
  communications: 'communications phase',
  reinforcement: 'reinforcement and replacement phase',
  'air-allocation': 'air allocation phase',
  ssm: 'SSM phase',
  supply: 'supply and infrastructure phase',
  'air-resolution': 'strategic air resolution phase',
  'nato-refresh': 'NATO refresh phase',
  'pact-activation': 'Warsaw Pact activation phase',
  'pact-refresh': 'Warsaw Pact refresh phase',
  'nato-activation': 'NATO activation phase',
  elimination: 'friendly elimination phase',
  victory: 'victory check phase',
  politics: 'politics phase',
};

export const Id = text;
export const Ids = listOf(Id);
export const Label = text;
export const Count = integer(0, 1_000_000);
export const Figure = integer(-9999, 9999);
export const Turn = integer(1, 99);
export const Die = integer(1, 10);
/** A marker that is there or not. */
export const Mark = oneOf([true]);

/** Movement is counted in whole sixths of a point, since a road costs a half and an autobahn a third. */
export const MP = 6;

/** "2", "1/2", "1 2/3". */
export function inPoints(sixths: number): string {
  const [whole, part] = [Math.floor(sixths / MP), ['', '1/6', '1/3', '1/2', '2/3', '5/6'][sixths % MP] ?? ''];
  return whole > 0 && part ? `${whole} ${part}` : part || `${whole}`;
}

export const Weather = oneOf(['clear', 'rain']);

/** A unit in neither mode is deployed (3.4.2). */
export const MODES = ['cross-country', 'road-column'] as const;
/** How a force travels in one move, which decides what the ground costs it. */
export const Mode = oneOf(MODES);
export type Mode = TypeOf<typeof Mode>;

export const ATTACKS = ['meeting', 'hasty', 'prepared', 'deliberate'] as const;
export const Attack = oneOf(ATTACKS);
export type Attack = TypeOf<typeof Attack>;
export const ATTACK_NAMES: Readonly<Record<Attack, string>> = {
  meeting: 'meeting engagement',
  hasty: 'hasty attack',
  prepared: 'prepared attack',
  deliberate: 'deliberate attack',
};

export const SLOTS = ['primary', 'secondary'] as const;
export const Slot = oneOf(SLOTS);
export type Slot = TypeOf<typeof Slot>;

/** The loss markers of equipment and artillery (13.2.1, 13.2.3): -1, -2, Half and No. */
export const HALF = 3;
export const NONE_LEFT = 4;
export const LossLevel = integer(1, NONE_LEFT);

/** The faces of the SNAFU markers that stay on a unit (13.1.2). */
export const SNAFUS = [
  'low-fuel',
  'no-fuel',
  'low-ammo',
  'no-ammo',
  'great-leader',
  'poor-leader',
  'radio-out',
] as const;
export const Snafu = oneOf(SNAFUS);
export type Snafu = TypeOf<typeof Snafu>;

const SECTORS = ['northag', 'centag'] as const;
export const Sector = oneOf(SECTORS);
export type Sector = TypeOf<typeof Sector>;

/** The three theatre commanders, by their commands (14.4). */
export const COMMANDS = [...SECTORS, 'gsfg'] as const;
export const HighCommand = oneOf(COMMANDS);
export type HighCommand = TypeOf<typeof HighCommand>;
export const Posture = oneOf(['aggressive', 'defensive']);
export type Posture = TypeOf<typeof Posture>;

/** The national support values that fall by 1 with each failed roll (7.7.4.5, 16.0). */
const ASSETS = ['helicopter', 'transport', 'engineer', 'ssm', 'nuclear'] as const;
export const Asset = oneOf(ASSETS);
export type Asset = TypeOf<typeof Asset>;

export const Track = oneOf(['infrastructure', 'supply', 'replacements', 'victoryPoints']);
export type Track = TypeOf<typeof Track>;

/** Where a counter is while it is off the map. `airfield` holds airmobile units, and `removed` is out of the game. */
export const BOXES = ['reinforcements', 'replacements', 'available', 'airfield', 'reforger', 'removed'] as const;
export const Box = oneOf(BOXES);
export type Box = TypeOf<typeof Box>;

/** The airfield boxes of the air displays (16.4.1). */
export const BASES = ['west-germany', 'uk', 'france', 'east-germany', 'czechoslovakia', 'poland'] as const;
export const Base = oneOf(BASES);
export type Base = TypeOf<typeof Base>;

/** 10.2.5, with Reforger (10.3.6) and reconnaissance (10.4.4). */
export const MISSIONS = [
  'air-superiority',
  'infrastructure-strike',
  'airfield-strike',
  'sam-suppression',
  'nuclear-strike',
  'reforger',
  'bounce',
  'interdiction',
  'ground-support',
  'reconnaissance',
] as const;
export const Mission = oneOf(MISSIONS);
export type Mission = TypeOf<typeof Mission>;
