// A Snap Shot catches its target at a hexside, where only what the line passes on its way gives cover (A8.15).
import type { Place } from '../../map/index.js';
import type { State } from '../../state.js';
import { type Cover, heightCover, hexsideCover } from '../cover.js';
import { drm, totalOf } from '../modifiers.js';
import { type Line, smokeAt } from '../sight.js';
import { boardOf, placeAt } from '../units.js';

/** Of the hex entered and the hex left, the one that the line runs through, or both if it runs between them. */
function passedOnTheWay(state: State, from: Place, to: Place): Place[] {
  const board = boardOf(state);
  const left = placeAt(state, state.exposure?.from ?? to.label);
  const isBehind = (near: Place, far: Place): boolean => {
    const [firer, across] = [board.bearing(near, from), board.bearing(near, far)];
    return firer === null || ![10, 11, 0, 1, 2].includes((firer - (across ?? 0) + 12) % 12);
  };
  const passed = isBehind(to, left) ? [to] : isBehind(left, to) ? [left] : [to, left];
  return passed.filter(({ ground }) => ground !== from.ground);
}

/** The line to the hexside, with the SMOKE of whichever hex it comes through. */
export function snapLine(state: State, from: Place, to: Place, line: Line): Line {
  const passed = passedOnTheWay(state, from, to);
  const [thickest] = passed
    .map((place) => ({ hex: place.hex, cause: 'smoke' as const, drm: smokeAt(state, place) }))
    .filter((cloud) => cloud.drm > 0)
    .sort((one, other) => other.drm - one.drm);
  const near = [to, ...passed].map(({ hex }) => hex);
  const before = line.hindrances.filter(({ hex, cause }) => cause !== 'smoke' || !near.includes(hex));
  return { ...line, hindrances: thickest ? [...before, thickest] : before };
}

export function hexsideOnly(state: State, from: Place, to: Place, line: Line, isMounted = false): Cover {
  const wall = isMounted ? [] : hexsideCover(state, from, to, line);
  const rubble = passedOnTheWay(state, from, to)
    .flatMap(({ terrain }) => terrain.filter((each) => each.endsWith('rubble')))
    .map((each) => drm(boardOf(state).chart[each].tem, 'A8.15', 'rubble'));
  const modifiers = [...rubble, heightCover(state, from, to, {})].reduce(
    (most, each) => (totalOf(each) > totalOf(most) ? each : most),
    wall,
  );
  return { modifiers, hexside: totalOf(wall), isOpen: false };
}
