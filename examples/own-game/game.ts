// The sequence of play of Mill Race, and the game itself.
import { boardOf, defineGame, endGame, enemiesOf, findUnit, goOn, openRulebook, procedures } from 'hexcounter';
import { driveCombat, driveFire, driveMovement, driveStacking, driveSupply, refusal, text } from 'hexcounter';
import type { Game, MakeTask, Play } from 'hexcounter';
import * as policies from './policies.js';
import { type MillRace, millRace, type State, terms, type Unit } from './terms.js';

const register = procedures<MillRace>();
const { step, ask } = register;

const moving = driveMovement<MillRace>({ rule: '2.1', policy: policies.movement, allowance: policies.allowance });
const firing = driveFire(register, policies.fire);
const assaulting = driveCombat(register, { rule: '7.1', policy: policies.assault });
const checkSupply = driveSupply(register, policies.supply);
const checkStacking = driveStacking(register, policies.stacking);

const ready = ({ units, phasing, acted }: State): Unit[] => units[phasing].filter(({ id }) => !acted.includes(id));

/** A unit, and those of its stack that have not acted (7.1). */
function party(state: State, unit: string): string[] {
  const joining = ready(state).filter(({ hex }) => hex === findUnit(state, unit)?.hex);
  return [unit, ...joining.map(({ id }) => id)];
}

function activate(play: Play<MillRace>, unit: string): void {
  play.set({ acted: [...play.state.acted, unit] });
  play.emit({ type: 'activated', rule: '1.2', unit });
}

const playerTurn: MakeTask = step('player-turn', {}, (play) => {
  const { turn, phasing: side } = play.state;
  play.emit({ type: 'turn-begun', rule: '1.1', turn, side });
  play.later(checkSupply({ side }), selection(), checkStacking({ side }), endOfTurn());
});

const selection: MakeTask = ask(
  'selection',
  {},
  {
    side: ({ phasing }) => phasing,
    rule: '1.2',
    isOpen: (state) => ready(state).length > 0,
    decline: 'pass',
    options: (state, _, side) => ready(state).map(({ id }) => ({ type: 'select', side, unit: id })),
    on: {
      pass: goOn,
      select: {
        check: (state, { unit }) =>
          ready(state).some(({ id }) => id === unit)
            ? undefined
            : refusal('not-ready', '1.2', `${unit} is not a unit of yours that has yet to act`, { units: [unit] }),
        answer(play, { unit }) {
          activate(play, unit);
          play.later(order({ unit }), selection());
        },
      },
    },
  },
);

const order = ask(
  'order',
  { unit: text },
  {
    side: ({ phasing }) => phasing,
    rule: '1.2',
    isOpen: (state, { unit }) => findUnit(state, unit)?.side === state.phasing,
    about: (_, { unit }) => ({ units: [unit] }),
    decline: 'pass',
    options: (state, { unit }, side) => [
      ...moving.targets(state, unit).map((to) => ({ type: 'move', side, to }) as const),
      ...firing.targets(state, [unit]).map((target) => ({ type: 'fire', side, target }) as const),
      ...assaulting.targets(state, party(state, unit)).map((hex) => ({ type: 'assault', side, hex }) as const),
    ],
    on: {
      pass: goOn,
      move: {
        check: (state, { to }, { unit }) => moving.check(state, unit, to),
        answer: (play, { to }, { unit }) => moving.begin(play, unit, to),
      },
      fire: {
        check: (state, { target }, { unit }) => firing.check(state, [unit], target),
        answer: (play, { target }, { unit }) => firing.begin(play, [unit], target),
      },
      assault: {
        check: (state, { hex }, { unit }) => assaulting.check(state, party(state, unit), hex),
        answer(play, { hex }, { unit }) {
          const attackers = party(play.state, unit);
          for (const joining of attackers.slice(1)) activate(play, joining);
          assaulting.begin(play, attackers, hex);
        },
      },
    },
  },
);

const endOfTurn = step('end-of-turn', {}, (play) => {
  const { turn, phasing, units, scenario } = play.state;
  if (phasing === 'blue' && turn >= scenario.lastTurn) {
    const { terrain, hex } = boardOf(play.state);
    return endGame(play, units.red.some((unit) => terrain(hex(unit.hex)) === 'mill') ? 'red' : 'blue', '1.3');
  }
  play.set(phasing === 'red' ? { phasing: 'blue', acted: [] } : { phasing: 'red', acted: [], turn: turn + 1 });
  play.later(playerTurn());
});

export const game: Game<MillRace> = defineGame(
  openRulebook<MillRace>(terms, {
    tasks: register.definitions,
    scenarios: { millRace },
    start: { turn: 1, phasing: 'red', acted: [] },
    sequence: { rule: '1.1', tasks: [playerTurn()], closing: [endOfTurn()] },
    sentences: {
      'turn-begun': ({ turn, side }, named) => `Turn ${turn}: ${named(side)} to play.`,
      activated: ({ unit }) => `${unit} acts.`,
    },
    faultOf(state, { side, hex }) {
      if (boardOf(state).terrain(boardOf(state).hex(hex)) === 'lake') return 'is in a lake';
      return enemiesOf(state, side).some((enemy) => enemy.hex === hex) ? 'shares a hex with the enemy' : undefined;
    },
  }),
);
