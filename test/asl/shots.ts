// Short ways to take a shot and to read what it did.
import { asl } from 'hexcounter/asl';
import { at, axis, weapon } from './positions.js';

/** `guns('lmg', 'mmg')` are German, and go by those names. */
export const guns = (...kinds) => ({ weapons: kinds.map((kind) => weapon(kind, `german-${kind}`)) });

/** An Axis attack: `fire('a lmg', 'D6')`. */
export const fire = (firers, target, more?) => axis('fire', { firers: firers.split(' '), target, ...more });

/** No doubles, no rate of fire, and below the B# even of Sustained Fire. */
export const DULL = [5, 4];

/** Gives a command with these rolls. Any DR after them is a 3, which passes its check. */
export function roll(trial, command, ...rolls) {
  const script = [...rolls];
  let step = asl.apply(trial.state, command);
  for (let i = 0; 'right' in step && asl.pending(step.right.state)[0]?.side === 'chance'; i++) {
    script[i] ??= [1, 2];
    step = asl.apply(step.right.state, { type: 'roll', side: 'chance', dice: [script[i]].flat() });
  }
  return trial.dice(...script).when(command);
}

export const shoot = (trial, firers, target, more?) => roll(trial, fire(firers, target, more), DULL);

/** The firepower and the DRM of each result of the last command. */
export const blows = (trial) =>
  trial.events.filter(({ type }) => type === 'fire-result').map(({ firepower, drm }) => [firepower, drm]);

export const gun = (trial, id) =>
  [...trial.state.units.axis, ...trial.state.units.allied]
    .flatMap(({ weapons }) => weapons)
    .find((each) => each.id === id);

/** The Allied Movement Phase, so that the Germans defend. */
export const defence = (units, sketch = {}, options?) =>
  at({ phase: 'movement', attacker: 'allied', units, ...sketch }, options);

/** The DEFENDER declines whatever he is asked, until the ATTACKER is to move. */
export function hold(trial) {
  return trial.decision.kind === 'move' ? trial : hold(trial.when(trial.decision.decline));
}

/** Ends the move of the stack that is moving, if there is one. */
export function halt(trial) {
  const held = hold(trial);
  return held.decision.units?.length > 0 ? halt(held.when(held.decision.decline)) : held;
}

export const moving = (trial, units, step, more?) => ({
  type: 'move',
  side: trial.state.attacker,
  units: units.split(' '),
  path: [step],
  ...more,
});

/** One step, with the rolls of any fire that lies in its way: `walk(trial, 'r l', 'D5')`. */
export const walk = (trial, units, step, more?, ...rolls) =>
  roll(hold(trial), moving(trial, units, step, more), ...rolls);

/** The first step of another stack. */
export const follow = (trial, units, step, more?, ...rolls) => walk(halt(trial), units, step, more, ...rolls);

export const toFinalFire = (trial) => trial.passUntil({ phase: 'defensive-fire' });

export const residual = (trial) =>
  Object.fromEntries(trial.state.residual.map(({ location, firepower }) => [location, firepower]));
