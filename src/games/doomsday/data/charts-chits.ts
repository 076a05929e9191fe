// Stand-ins: of the combat chits, the rulebook reveals only their fields, and that one reads "D6 (+1)" (7.7.3).
import type { Charts, ChitFace } from '../charts.js';

/** The die, its modifier, the support level, the exploitation points and the random event table, if any. */
function face(line: string): ChitFace {
  const [die, modifier, support, advance, event] = line.split(/\s+/);
  return {
    die: die === 'D10' ? 10 : 6,
    modifier: Number(modifier),
    support: support as ChitFace['support'],
    advance: Number(advance),
    ...(event && { event: event as ChitFace['event'] }),
  };
}

const LIGHT = [
  ['D6 -1 A 2 A', 'D6 +0 A 1 B'],
  ['D6 +0 A 3', 'D6 +1 B 2'],
  ['D6 +0 A 4 B', 'D10 -1 A 2'],
  ['D6 +1 A 3', 'D10 +0 B 3 A'],
  ['D6 +1 B 4', 'D10 +0 B 2'],
  ['D10 -2 A 5 C', 'D6 +2 B 3'],
  ['D10 -1 A 4', 'D10 +1 C 3'],
  ['D10 +0 B 5', 'D10 +1 B 4 C'],
] as const;

const HEAVY = [
  ['D6 +1 B 1 A', 'D6 +3 C 1'],
  ['D6 +2 B 2', 'D10 +0 C 1 A'],
  ['D10 +0 B 2', 'D10 +1 C 2'],
  ['D10 +0 C 1 B', 'D10 +1 D 1'],
  ['D10 +1 B 3', 'D10 +2 C 2 B'],
  ['D10 +1 C 2', 'D10 +2 D 2'],
  ['D10 +2 C 2 C', 'D10 +2 D 3'],
  ['D10 +2 D 3', 'D10 +3 D 2 C'],
] as const;

export const chits: Charts['chits'] = {
  origin: 'stand-in',
  light: LIGHT.map(([meeting, hasty], i) => ({
    id: `L${i + 1}`,
    count: 2,
    meeting: face(meeting),
    hasty: face(hasty),
  })),
  heavy: HEAVY.map(([prepared, deliberate], i) => ({
    id: `H${i + 1}`,
    count: 2,
    prepared: face(prepared),
    deliberate: face(deliberate),
  })),
};
