import { armyGroup, charts, type Readings, type Side, type Sketch } from 'hexcounter/doomsday';
import { fight, front, type Order, pair, type Script } from '../combat/support.js';
import type { Game } from '../support.js';

interface Defeat extends Order, Script {
  /** The defender's adjacent units that join the combat. */
  joining?: string[];
  readings?: Partial<Readings>;
}

/** Both sides roll a 3, after any `dice` for support, and the chit's modifier is whatever makes this margin. */
function decidedBy(margin: number, sketch: Sketch, { joining = [], readings, ...script }: Defeat): Game {
  const orders = [...joining.map((unit) => ({ type: 'join-combat', side: 'nato', unit })), ...(script.orders ?? [])];
  const fought = (modifier: number) =>
    fight(front({ ...sketch, chit: { ...sketch.chit, modifier } }, { readings }), {
      ...script,
      orders,
      dice: [...(script.dice ?? []), 3, 3],
    });
  const { attack, defence } = fought(0).events.find(({ type }) => type === 'combat-decided');
  return fought(margin - (attack - defence)).expectEvents({ type: 'combat-decided', spread: Math.abs(margin) });
}

/** The defender has just lost by this spread. */
export const beaten = (spread: number, sketch: Sketch = {}, defeat: Defeat = {}) => decidedBy(spread, sketch, defeat);

/** The attacker has just lost by this spread. */
export const repulsed = (spread: number, sketch: Sketch = {}, defeat: Defeat = {}) =>
  decidedBy(-spread, sketch, defeat);

/** As `beaten`, after the attacker's artillery has come at this level. */
export const shelled = (support, spread: number, { units = pair(), ...sketch }: Sketch = {}, defeat: Defeat = {}) =>
  beaten(
    spread,
    {
      ...sketch,
      chit: { support },
      units: [...units.map((unit) => (unit.id === '79' ? { ...unit, hq: 'GSFG' } : unit)), armyGroup('GSFG', '1005')],
    },
    { ...defeat, orders: [{ type: 'call-artillery', side: 'pact', hq: 'GSFG' }], dice: [1] },
  );

const NONE = { fuel: 0, ammo: 0, leader: 0, 'radio-out': 0, 'key-leader': 0 };

/** A counter mix with only these SNAFU markers. */
export const cupOf = (nato = {}, pact = {}) => ({
  charts: { mix: { ...charts.mix, snafu: { nato: { ...NONE, ...nato }, pact: { ...NONE, ...pact } } } },
});

export const NO_SNAFUS = cupOf();

export const retreat = (unit: string, ...path: string[]) => ({ type: 'retreat', side: 'nato', unit, path }) as const;
export const size = (unit: string, side: Side = 'nato') => ({ type: 'spend-size', side, unit }) as const;
export const replacement = (cadre?: string, side: Side = 'nato') =>
  ({ type: 'spend-replacement', side, ...(cadre && { cadre }) }) as const;
export const work = (kind, side: Side = 'nato') => ({ type: 'spend-fieldwork', side, kind }) as const;
export const point = () => ({ type: 'spend-victory-point', side: 'nato' }) as const;
export const giveUp = () => ({ type: 'eliminate-all', side: 'nato' }) as const;

export const owed = (trial: Game) => trial.state.bill?.owed;

export const typesOf = (trial: Game) => [...new Set(trial.legal().map(({ type }) => type))];

export const pathsOf = (trial: Game) =>
  trial
    .legal()
    .flatMap((command) => (command.type === 'retreat' ? [command.path.join(' ')] : []))
    .sort();
