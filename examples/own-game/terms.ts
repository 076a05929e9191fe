// Mill Race, a small invented wargame: its rulebook in brief, and the shapes of its data.
import { integer, listOf, oneOf, swapper, type Terms, text, type TypesOf } from 'hexcounter';
import type { MovementPolicy } from 'hexcounter/systems';

export const terms = {
  id: 'mill-race',
  sides: { red: 'Red', blue: 'Blue' },
  rules: {
    '1.1': 'Red and then Blue check supply, give orders and check stacking',
    '1.2': 'Each unit, in any order, may move, fire or assault once a turn',
    '1.3': 'Red wins if it is in a mill when the last turn ends; otherwise Blue does',
    '2.1': 'A wood costs 2 movement points to enter, and any other hex 1',
    '2.2': 'No unit enters a lake or an enemy hex, or leaves the map',
    '3.1': 'A unit controls the hexes next to it, except woods; a move ends in an enemy zone',
    '4.1': 'A side loses what it has beyond two units in a hex',
    '5.1': 'Supply runs to the home edge, west for Red and east for Blue, clear of lakes, enemies and their zones',
    '5.2': 'A unit out of supply has half its movement, rounded up, and cannot fire',
    '6.1': 'A unit fires its strength at one enemy, on the fire table; a hit takes a step',
    '6.2': 'The target must be in range, with no wood or mill between',
    '6.3': 'A wood or a mill is cover: 1 off the fire roll, and a column off an assault',
    '7.1': 'A unit assaults a neighbouring hex, with any of its stack that have not acted',
    '7.2': 'Roll on the assault table; the attacker loses steps first, and full units before reduced ones',
    '7.3': 'A retreat is one hex, into no enemy zone; a unit that cannot is lost',
    '7.4': 'Attackers may advance into the emptied hex',
  },
  readings: {
    friendsInZones: {
      rules: ['5.1'],
      question: 'Does supply pass through an enemy zone where a friendly unit stands?',
      answers: { open: 'Yes: the unit holds the hex open.', closed: 'No, so a unit in a zone is cut off.' },
    },
  },
  terrain: ['clear', 'wood', 'mill', 'lake'],
  unit: { strengths: listOf(integer(1, 9), 2, 2), steps: integer(1, 2), movement: integer(1, 9), range: integer(1, 9) },
  position: { turn: integer(1, 99), phasing: oneOf(['red', 'blue']), acted: listOf(text) },
  scenario: { lastTurn: integer(1, 99) },
  commands: { select: { unit: text }, move: { to: text }, fire: { target: text }, assault: { hex: text } },
  events: { 'turn-begun': { turn: integer(1, 99), side: oneOf(['red', 'blue']) }, activated: { unit: text } },
  questions: ['selection', 'order'],
} as const satisfies Terms;

export interface MillRace extends TypesOf<typeof terms> {
  /** What a house rule may swap. */
  readonly policies: { readonly movement: { readonly policy: MovementPolicy<Rule>; readonly subject: Unit } };
}
export type Rule = MillRace['rule'];
export type Side = MillRace['side'];
export type State = MillRace['state'];
export type Unit = MillRace['unit'];

export const swapped = swapper<MillRace>();

const FOOT = { strengths: [4, 2], steps: 2, movement: 3, range: 1 };
const HORSE = { strengths: [3, 2], steps: 2, movement: 5, range: 1 };
const GUNS = { strengths: [3, 1], steps: 2, movement: 2, range: 3 };

export const millRace: MillRace['scenario'] = {
  title: 'The race for the mill',
  lastTurn: 5,
  board: {
    origin: 'stand-in',
    layout: { hexes: 'flat', shifted: 'even', labels: 'CCRR' },
    legend: { '.': 'clear', w: 'wood', M: 'mill', '~': 'lake' },
    // prettier-ignore
    rows: [
      '. . w . . ~ . .',
      '. . w . . . . w',
      '. . . . . M . .',
      '. w . ~ . . w .',
      '. . . ~ . . . .',
    ],
  },
  units: [
    { id: 'Guard', side: 'red', hex: '0202', ...FOOT },
    { id: 'Line', side: 'red', hex: '0203', ...FOOT },
    { id: 'Horse', side: 'red', hex: '0105', ...HORSE },
    { id: 'Gun', side: 'red', hex: '0103', ...GUNS },
    { id: 'Watch', side: 'blue', hex: '0603', ...FOOT },
    { id: 'Levy', side: 'blue', hex: '0804', ...FOOT },
    { id: 'Mortar', side: 'blue', hex: '0802', ...GUNS },
  ],
};
