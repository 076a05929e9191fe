import { army, armyGroup, charts, division, type Phase, type Side, type Sketch, supply } from 'hexcounter/doomsday';
import { type Game, position } from '../support.js';

const NO_MARKERS = { fuel: 0, ammo: 0, leader: 0, 'radio-out': 0, 'key-leader': 0 };

/** A SNAFU cup with only these markers of NATO's, so that no draw needs a script. */
export const cupOf = (nato = {}) => ({
  mix: { ...charts.mix, snafu: { pact: NO_MARKERS, nato: { ...NO_MARKERS, ...nato } } },
});

/** A fresh HQ and a unit in the north-east corner, which stop the game at the Warsaw Pact's first activation. */
const STOP = [army('stop', '1001'), division('stopper', '1001', { hq: 'stop' })];

const UNARMED = { ssm: 0, nuclear: 0 };

/** Nobody has AWACS, SSMs or nuclear weapons to roll for. */
const QUIET = { awacs: { pact: 0, nato: 0 }, support: { ussr: UNARMED, us: UNARMED, uk: UNARMED, france: UNARMED } };

/** A position as this phase begins. If nothing is rolled, it has run on to its first decision already. */
export const at = (phase: Phase, { units = [], ...sketch }: Sketch = {}): Game =>
  position({ phase, ...QUIET, charts: cupOf(), ...sketch, units: [...units, ...STOP] });

/** Plays on to the same phase of the next turn, or to that turn's first decision after it, in clear weather. */
export function nextTurn(trial: Game, phase: Phase = 'pact-activation'): Game {
  const { turn } = trial.state;
  return trial.dice(1).passUntil({ turn: turn + 1, phase });
}

/** Sources for the US and the Soviet Union only, which serve nobody beyond so many points. */
export const sources = (us: string, sourceRange = 0) => ({
  sources: [
    { hex: us, nations: ['us' as const] },
    { hex: '1001', nations: ['ussr' as const] },
  ],
  sourceRange,
});

export const centag = (hex: string, more = {}) => armyGroup('CENTAG', hex, { nation: 'us', sector: 'centag', ...more });

/** The hexes of a row, from one column to another, as a route. */
export const along = (row: number, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => [from + i, row].map((n) => `${n}`.padStart(2, '0')).join('')).join(
    ' ',
  );

export const statusIn = (trial: Game, id: string, side: Side = 'nato') =>
  supply(trial.state, side).find(({ unit }) => unit === id);

export const begin = { type: 'begin', side: 'pact' } as const;
