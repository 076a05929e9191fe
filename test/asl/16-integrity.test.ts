import { asl } from 'hexcounter/asl';
import { givenScenario } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { components } from '../../src/games/asl/data/components.js';
import { allied, at, axis, german, russian } from './positions.js';

/** Stand-in values, chosen to give the book's figures. */
const BPV = { 'russian-4-4-7': 43, 'russian-2-3-7': 20, 'russian-6-2-8': 41, 'russian-4-5-8': 37, 'russian-5-2-7': 99 };
const types = components.units.types.map((type) => (type.id in BPV ? { ...type, bpv: BPV[type.id] } : type));
const valued = { ...components, units: { ...components.units, types } };

const sidesWith = (elr = 3, bpv = 400) => ({ axis: { name: 'Axis', elr: 3 }, allied: { name: 'Allied', elr, bpv } });
const killers = (id, location) => [german(id, '8-3-8', location), german(`${id}l`, '10-3', location)];
const front = (units, { scenario, ...more }: Record<string, object> = {}, integrity = true) =>
  at(
    {
      units: [...killers('a', 'D4'), ...killers('b', 'P4'), ...units],
      ...more,
      scenario: { components: valued, sides: sidesWith(), ...scenario },
    },
    { integrity },
  );
const victim = (type = '4-4-7', location = 'D5', more?) => russian(`r${location}`, type, location, more);
const leader = (type = '9-1', more?) => russian('l', type, 'GG1', more);
const shot = (id = 'a', target = 'D5') => axis('fire', { firers: [id, `${id}l`], target });
const KIA = [1, 2];
const kill = (trial, ...rolls) => trial.dice(KIA, ...rolls).when(shot());
const killAgain = (trial, ...rolls) => trial.dice(KIA, ...rolls).when(shot('b', 'P5'));
const standing = (integrity, elr?) => ({
  integrity: { allied: integrity },
  ...(elr !== undefined && { elr: { allied: elr } }),
});

test('A16 it is an option, and only for a side whose BPV is given if either is', () => {
  kill(front([victim()], {}, false)).expectState({ integrity: { axis: null, allied: null } });
  front([victim()]).expectState({ integrity: { axis: null, allied: { base: 40 } } });
});

test('A16.1 with no BPV given, the base is a tenth of the starting MMC, rounded up', () => {
  const sides = { axis: { name: 'Axis', elr: 3 }, allied: { name: 'Allied', elr: 3 } };
  front([victim(), victim('6-2-8', 'P5'), leader()], { scenario: { sides } }).expectState(standing({ base: 9 }));
});

test('A16.1 both sides have an Integrity Base at Orlevka, without their reinforcements', () => {
  const scenario = asl.scenarios['height-above-orlevka'];
  const bpv = (id) => components.units.types.find((type) => type.id === id).bpv;
  const germans = 7 * bpv('german-4-6-7') + 3 * bpv('german-4-4-7') + bpv('german-crew-2-2-8');
  const russians = 14 * bpv('russian-4-4-7') + 3 * bpv('russian-4-5-8');
  givenScenario(asl, scenario, { integrity: true }).expectState({
    integrity: { axis: { base: Math.ceil(germans / 10) }, allied: { base: Math.ceil(russians / 10) } },
  });
});

test('A16.12-1 A16.1 a tally of 43 against a base of 40 leaves 3 and a check, and 37 more bring the next', () => {
  const first = kill(front([victim(), victim('4-5-8', 'P5')]), [3, 3])
    .expectEvents({ type: 'integrity-check', side: 'allied' })
    .expectState(standing({ base: 40, tally: 3, basesLost: 1 }));
  killAgain(first, [3, 3]).expectState(standing({ tally: 0, basesLost: 2 }));
});

test('A16.1 A16.2 one loss of two bases brings two checks, each with its own DRM', () => {
  kill(front([victim('5-2-7'), leader('8-0')]), [5, 5], [5, 5])
    .expectEvents({ type: 'integrity-check', drm: 1 }, { type: 'integrity-check', drm: 2 })
    .expectState(standing({ tally: 19 }, 2));
});

test('A16.21-1 A16.2 at the first check a 9-1 makes the DRM 0, so only a 12 lowers the ELR', () => {
  const start = front([victim(), leader()]);
  kill(start, [5, 6]).expectEvents({ type: 'integrity-check', drm: 0 }).expectState(standing({}, 3));
  kill(start, [6, 6]).expectState(standing({ elrLost: 1 }, 2));
});

test.each([
  [leader('9-1', { broken: true }), 2],
  [leader('6+1'), 2],
  [leader('9-2', { wounded: true }), 0],
  [leader('10-3', { concealed: true }), -2],
])('A16.2 the best Good Order leader counts, and none at all is +1 (%#)', (unit, drm) => {
  const done = kill(front([victim(), unit]), [4, 4]).expectEvents({ type: 'integrity-check', drm });
  expect(asl.redact(done.events, 'axis').some(({ type }) => type === 'integrity-check')).toBe(!unit.concealed);
});

test('A16.21 the ELR falls before the next MC, and never below 0', () => {
  const units = [victim('5-2-7'), russian('next', '4-4-7', 'D5'), leader()];
  // K/3 reduces one squad, and the other fails its MC by 3.
  const sides = sidesWith(3, 900);
  front(units, { scenario: { sides } })
    .dice([3, 4], 6, 1, [6, 6], [1, 2], [3, 4])
    .when(shot())
    .expectEvents({ type: 'elr-changed', elr: 2 }, { type: 'morale-check' }, { type: 'replaced', unit: 'next' });
  kill(front([victim()], { scenario: { sides: sidesWith(0) } }), [6, 6]).expectState(standing({ elrLost: 0 }, 0));
});

test('A16.11 a reduced squad counts the difference, and neither a leader nor a Replacement counts', () => {
  front([victim()])
    .dice([3, 4], [1, 2])
    .when(shot())
    .expectState(standing({ tally: 23 }));
  kill(front([victim('9-1')])).expectState(standing({ tally: 0 }));
  front([victim()])
    .dice([5, 6], [5, 6])
    .when(shot())
    .expectEvents({ type: 'replaced' })
    .expectState(standing({ tally: 0 }));
});

const surrendering = () =>
  front([victim('4-5-8', 'D5', { broken: true, dm: true, disrupted: true })], { phase: 'rout' });

test('A16.11 a prisoner counts once, and a surrender that is refused not at all', () => {
  const offered = surrendering();
  const [accept, refuse] = [/accept/, /re(fuse|ject)/].map((kind) =>
    offered.legal().find(({ type }) => kind.test(type)),
  );
  offered.when(accept).expectState(standing({ tally: 37 }));
  offered
    .when(refuse)
    .expectUnit('rD5', null)
    .expectState(standing({ tally: 0 }));
  const held = [
    german('g', '4-6-7', 'H5'),
    victim('4-5-8', 'H5', { guard: 'g' }),
    russian('x', '6-2-8', 'H6'),
    russian('y', '10-3', 'H6'),
  ];
  front(held, { attacker: 'allied' })
    .dice(KIA)
    .when(allied('fire', { firers: ['x', 'y'], target: 'H5' }))
    .expectUnit('rH5', null)
    .expectState(standing({ tally: 37 }));
});

test('A16.11 a prisoner who is free again comes off the tally', () => {
  const held = [german('g', '8-0', 'H5'), victim('2-3-7', 'H5', { guard: 'g' })];
  front(held, {
    attacker: 'allied',
    snipers: { allied: 'H2' },
    scenario: { sides: { ...sidesWith(), allied: { ...sidesWith().allied, san: 4 } } },
    units: [...held, russian('x', '4-4-7', 'P9'), german('t', '4-6-7', 'P7')],
  })
    .expectState(standing({ tally: 20 }))
    .dice([4, 2], [1, 3], 1)
    .when(allied('fire', { firers: ['x'], target: 'P7' }))
    .dice([4, 3])
    .when(allied('pass'))
    .expectUnit('rH5', { guard: undefined })
    .expectState(standing({ tally: 0 }));
});

test('A16.3 a 2, counting only negative DRM, regains one lost level and wipes out the bases lost', () => {
  const start = front([victim(), victim('4-5-8', 'P5'), leader()]);
  const shaken = kill(start, [6, 6]);
  killAgain(shaken, [1, 2]).expectState(standing({ basesLost: 0, elrLost: 0 }, 3));
  killAgain(shaken, [1, 3]).expectState(standing({ basesLost: 2 }, 2));
  kill(start, [1, 2]).expectState(standing({ basesLost: 0 }, 3));
});

const relief = {
  id: 'relief',
  side: 'allied',
  units: [{ id: 'new', type: 'russian-6-2-8' }],
  entry: { turn: 2, edge: 'south' },
};
const relieved = (trial, ...rolls) =>
  trial
    .passUntil({ turn: 2, attacker: 'allied' })
    .dice(...rolls)
    .when(allied('place', { unit: 'new', location: 'Q10' }), allied('pass'));

test('A16.12-2 A16.12 A16.3 reinforcements of 41 BPV raise a base of 40 to 45, and try for ELR at -2', () => {
  const start = front([victim()], { turn: 2, scenario: { forces: [relief] } });
  const shaken = kill(start, [6, 6]);
  relieved(shaken, [1, 3])
    .expectEvents({ type: 'integrity-check', drm: -2 })
    .expectState(standing({ base: 45, tally: 3 }, 3));
  relieved(shaken, [6, 6]).expectState(standing({ basesLost: 1 }, 2));
  relieved(start).expectState(standing({ base: 45 }, 3));
});

test("A16.3 A15.3 a leader's Battle Hardening brings a try for ELR", () => {
  const shaken = kill(front([victim(), russian('l', '8-0', 'P5')]), [6, 6]).expectState(standing({}, 2));
  shaken
    .dice([5, 6], [1, 1], [3, 3])
    .when(shot('b', 'P5'))
    .dice([1, 2])
    .when(allied('harden'))
    .expectState(standing({ basesLost: 0 }, 3));
});
