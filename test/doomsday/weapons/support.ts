import { brigade, corps, division, type PlayerCommand, type Sketch } from 'hexcounter/doomsday';
import { type Game, position } from '../support.js';

type Of<Type> = Extract<PlayerCommand, { type: Type }>;
type Target = Of<'aim'>['target'];

export const unit = (id: string) => ({ type: 'unit', id }) as const;
export const hq = (id: string) => ({ type: 'hq', id }) as const;
export const hex = (label: string) => ({ type: 'hex', hex: label }) as const;
export const box = (base: Extract<Target, { type: 'airfields' }>['base']) => ({ type: 'airfields', base }) as const;
export const infrastructure = { type: 'infrastructure' } as const;

const values = { ssm: 6, nuclear: 4, engineer: 5 };

/** Every power has SSM 6, nuclear 4 and engineer 5. Each side has 10 infrastructure, and 3 airfields in each box. */
export const armed = (sketch: Sketch = {}) =>
  position({
    phase: 'ssm',
    units: [brigade('A', '0303'), brigade('B', '0303'), corps('V', '0205'), division('79', '0808')],
    values: { ussr: values, us: values, uk: values, france: values },
    tracks: { nato: { infrastructure: 10, supply: 5 }, pact: { infrastructure: 10, supply: 5 } },
    airfields: { 'west-germany': { intact: 3 }, uk: { intact: 3 }, france: { intact: 3 }, poland: { intact: 3 } },
    ...sketch,
  });

export const fire = (
  target: Target | undefined,
  warhead: Of<'fire-ssm'>['warhead'] = 'conventional',
  nation: Of<'fire-ssm'>['nation'] = 'ussr',
): Of<'fire-ssm'> => ({
  type: 'fire-ssm',
  side: nation === 'ussr' ? 'pact' : 'nato',
  nation,
  warhead,
  ...(target && { target }),
});

export const points = (nato: number, pact = 0) => ({
  tracks: { nato: { victoryPoints: nato }, pact: { victoryPoints: pact } },
});

/** A preview's outcomes, by effect, to six places. */
export const chances = (trial: Game, command: PlayerCommand) =>
  Object.fromEntries(
    trial.preview(command).outcomes.map(({ result, probability }) => [result.effect, Number(probability.toFixed(6))]),
  );
