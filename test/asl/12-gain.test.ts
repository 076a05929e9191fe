import { expect, test } from 'vitest';
import { allied, at, axis, dummy, german, russian } from './positions.js';
import { repainted } from './terrain.js';

const CONCEAL = axis('conceal', { unit: 's' });
const squad = (more?) => german('s', '4-6-7', 'B5', more);
const enemy = (location, more?) => russian('r', '4-4-7', location, more);
const endOfTurn = (units, terrain = {}, more?) => at({ phase: 'close-combat', units, terrain, ...more });
const WOODS = { woods: 'B5' };
/** It blocks the line of sight along row 5. */
const SCREEN = { woods: 'D5' };

/** What a squad's chance of a "?" is, in sixths. */
function sixths(trial, command = CONCEAL) {
  if (!trial.legal(command.side).some(({ type, unit }) => type === 'conceal' && unit === command.unit)) return 0;
  const { outcomes } = trial.preview(command);
  return Math.round(6 * (outcomes.find(({ result }) => result.effect === 'concealed')?.probability ?? 0));
}

test('A12.121-1 A12.12 a squad in woods and out of sight gains a "?" with no dr, at the end of its Player Turn', () => {
  endOfTurn([squad(), enemy('F5')], repainted(WOODS, SCREEN))
    .when(CONCEAL)
    .expectEvents({ type: 'concealed', unit: 's' }, { type: 'phase-began', attacker: 'allied', phase: 'rally' })
    .expectUnit('s', { concealed: true })
    .expectUnit('r', { concealed: undefined });
});

test('A12.121-2 an unbroken enemy in sight within 16 hexes prevents it, even a Dummy', () => {
  expect(sixths(endOfTurn([squad(), enemy('R5')], WOODS))).toBe(0);
  expect(sixths(endOfTurn([squad(), dummy('d', 'allied', 'F5')], WOODS))).toBe(0);
  expect(sixths(endOfTurn([squad(), enemy('F5', { broken: true })], WOODS))).toBe(6);
});

test('A12.121 in sight at 17 hexes or more, it takes Concealment Terrain and a dr', () => {
  expect(sixths(endOfTurn([squad(), enemy('S5')], WOODS))).toBe(3);
  expect(sixths(endOfTurn([squad(), enemy('S5')]))).toBe(0);
});

test('A12.121 out of sight in the open, it takes a dr only if an enemy is within 16 hexes', () => {
  expect(sixths(endOfTurn([squad(), enemy('R5')], SCREEN))).toBe(2);
  expect(sixths(endOfTurn([squad(), enemy('T5')], SCREEN))).toBe(6);
});

test('A12.12 a unit that is broken, berserk or guarding prisoners gains none', () => {
  expect(sixths(endOfTurn([squad({ broken: true })], WOODS))).toBe(0);
  expect(sixths(endOfTurn([squad({ berserk: true })], WOODS))).toBe(0);
  expect(sixths(endOfTurn([squad(), enemy('B5', { guard: 's', unarmed: true })], WOODS))).toBe(0);
});

test('A12.12 a player may decline a "?"', () => {
  endOfTurn([squad()], WOODS)
    .expectPending('axis', 'conceal')
    .when(axis('pass'))
    .expectState({ attacker: 'allied' })
    .expectUnit('s', { concealed: undefined });
});

const stack = (more?) =>
  endOfTurn(
    [
      russian('squad', '4-4-7', 'B5'),
      russian('half', '2-3-7', 'B5'),
      russian('leader', '8-1', 'B5'),
      russian('hero', 'hero', 'B5'),
      german('g', '4-6-7', 'F5'),
    ],
    SCREEN,
    { attacker: 'allied', ...more },
  );
const conceal = (unit) => allied('conceal', { unit });
const chances = (trial) => ['squad', 'half', 'leader', 'hero'].map((unit) => sixths(trial, conceal(unit)));

test('A12.122-1 A12.122 each unit rolls once for itself, with its size, its leader and its stealth', () => {
  expect(chances(stack())).toEqual([3, 4, 4, 6]);
  stack()
    .dice(4, 4, 6)
    .when(conceal('squad'), conceal('half'), conceal('hero'))
    .expectUnit('squad', { concealed: undefined })
    .expectUnit('half', { concealed: true })
    .expectUnit('hero', { concealed: true })
    .when(conceal('squad'))
    .expectRefusal('A12.122');
});

test('A12.122-2 Dispersed Smoke helps by 2', () => {
  expect(chances(stack({ smoke: [{ location: 'B5', drm: 2 }] }))).toEqual([5, 6, 6, 6]);
});

test('A12.122 A10.72 TEM and Hindrance help, and Laxness and a bad leader hinder', () => {
  const drmOf = (units, terrain = {}) =>
    endOfTurn([...units, enemy('F5')], repainted(SCREEN, terrain)).preview(CONCEAL).totals.drm;
  expect(drmOf([squad()], { graveyard: 'B5' })).toBe(1);
  expect(drmOf([squad({ lax: true })])).toBe(4);
  expect(drmOf([squad(), german('l', '6+1', 'B5')])).toBe(4);
});

test('A12.32 a hidden unit prevents it only by coming on to the map', () => {
  const start = endOfTurn([squad(), enemy('F5', { hidden: true })], repainted(WOODS, { woods: 'F5' }));
  start.expectPending('allied', 'lookout').when(allied('pass'), CONCEAL).expectUnit('s', { concealed: true });
  start
    .when(allied('reveal', { unit: 'r', concealed: true }))
    .passUntil({ attacker: 'allied' })
    .expectUnit('r', { concealed: true, hidden: undefined });
  expect(start.when(allied('reveal', { unit: 'r', concealed: true })).state.attacker).toBe('allied');
});

test.each([
  ['8-0', 1],
  ['2-4-7', 2],
  ['crew-2-2-8', 2],
  ['4-6-7', 3],
])('A1.6 the Unit Size Number of a %s is %i', (type, size) => {
  const units = [german('g', type, 'D4'), russian('r', '4-4-7', 'D8')];
  const { modifiers } = at({ phase: 'close-combat', terrain: { woods: 'D6' }, units }).preview(
    axis('conceal', { unit: 'g' }),
  );
  expect(modifiers).toMatchObject([{ rule: 'A1.6', value: size }]);
});
