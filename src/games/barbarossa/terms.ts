// The book's vocabulary, shared by scenarios, states, commands and events.
import { integer, oneOf, text, type TypeOf } from '../../core/codec.js';

export const SIDES = ['axis', 'soviet'] as const;
/** A player, as commands, decisions and views name it. */
export const Side = oneOf(SIDES);
export type Side = TypeOf<typeof Side>;

export const SIDE_NAMES: Readonly<Record<Side, string>> = { axis: 'the Axis', soviet: 'the Soviets' };

export const enemyOf = (side: Side): Side => (side === 'axis' ? 'soviet' : 'axis');

export const Nation = oneOf(['german', 'romanian', 'hungarian', 'italian', 'slovak', 'finnish', 'soviet']);
export type Nation = TypeOf<typeof Nation>;

export const AXIS_KINDS = ['infantry', 'cavalry', 'armour', 'supply-centre'] as const;
export const SOVIET_KINDS = ['rifles', 'far-east', 'cavalry', 'tank', 'militia'] as const;
export const Kind = oneOf([...AXIS_KINDS, ...SOVIET_KINDS, 'leader']);
export type Kind = TypeOf<typeof Kind>;

/** Where a game stands in the sequence of play. */
export const Phase = oneOf([
  'soviet-set-up',
  'axis-set-up',
  'start',
  'axis-first-movement',
  'axis-combat',
  'axis-second-movement',
  'soviet-movement',
  'leader-withdrawal',
  'soviet-combat',
  'soviet-reinforcement',
  'axis-reinforcement',
  'end',
]);
export type Phase = TypeOf<typeof Phase>;

const WEATHERS = ['clear', 'mud', 'frozen', 'snow', 'spring'] as const;
export const Weather = oneOf(WEATHERS);
export type Weather = TypeOf<typeof Weather>;

/** A turn's weather as rolled. `late-mud` spares the Axis first movement and combat phases (15.2). */
export const Forecast = oneOf([...WEATHERS, 'late-mud']);
export type Forecast = TypeOf<typeof Forecast>;

/** The seven Hitler orders (18.1). */
export const Order = oneOf(['leningrad', 'isolate-leningrad', 'smolensk', 'kiev', 'typhoon', 'south', 'sevastopol']);
export type Order = TypeOf<typeof Order>;

export const MODES = ['normal', 'strategic', 'rail', 'sea'] as const;
/** How a unit travels in one move, which decides its allowance and where it may go. */
export const Mode = oneOf(MODES);
export type Mode = TypeOf<typeof Mode>;

export const MILITIA_CITIES = ['Leningrad', 'Moscow'] as const;
export const MilitiaCity = oneOf(MILITIA_CITIES);
export type MilitiaCity = TypeOf<typeof MilitiaCity>;

/** A city's militia is `called` by the Axis approach, and `raised` in the next reinforcement phase (17.1, 17.2). */
export const MilitiaStatus = oneOf(['quiet', 'called', 'raised']);

export const Level = oneOf(['decisive', 'strategic', 'tactical', 'draw']);

export const Id = text;
/** A hex as the map prints it. */
export const Label = text;
export const Turn = integer(1, 99);
export const Count = integer(0, 9999);
export const VictoryPoints = integer(-9_999_999, 9_999_999);

/** The kinds of decision that the players are asked for. */
export const QUESTIONS = [
  'begin',
  'set-up',
  'movement',
  'move',
  'interdiction',
  'attacks',
  'air-support',
  'reveal',
  'losses',
  'retreat',
  'advance',
  'overstacking',
  'withdrawal',
  'reorganisation',
  'reinforcements',
  'leader-placement',
  'militia',
] as const;

export const AXIS_TURN: readonly Phase[] = ['axis-first-movement', 'axis-combat', 'axis-second-movement'];
export const SOVIET_TURN: readonly Phase[] = ['soviet-movement', 'leader-withdrawal', 'soviet-combat'];

/** The side whose phase it is. The Axis does what there is to do in the start and end phases. */
export function phasing(phase: Phase): Side {
  switch (phase) {
    case 'soviet-set-up':
    case 'soviet-movement':
    case 'leader-withdrawal':
    case 'soviet-combat':
    case 'soviet-reinforcement':
      return 'soviet';
    default:
      return 'axis';
  }
}
