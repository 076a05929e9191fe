import { describe, expect, test } from 'vitest';
import { asl } from 'hexcounter/asl';
import { allied, american, at, axis, dummy, german, russian, weapon } from './positions.js';

const rph = (units, more?) => at({ phase: 'rally', units, ...more });
const squad = (more?) => german('s', '4-6-7', 'D4', more);
const half = (id, more?) => german(id, '2-4-7', 'D4', more);
const leader = (more?) => german('l', '8-1', 'D4', more);
const DEPLOY = axis('deploy', { unit: 's', leader: 'l' });
const RECOMBINE = axis('recombine', { unit: 'a', other: 'b', leader: 'l' });
const typesOf = (trial, side = 'axis') => trial.state.units[side].map(({ type }) => type);
const otherHalf = (trial) => trial.events.find(({ type }) => type === 'split').other;

describe('Good Order', () => {
  const deploying = (more, others = []) => rph([squad(more), leader(), ...others]).legal();

  test('A.7 a unit that is broken, berserk, in Melee or a prisoner is not in Good Order', () => {
    const enemy = [russian('r', '4-4-7', 'D4')];
    expect(deploying({ broken: true })).not.toContainEqual(DEPLOY);
    expect(deploying({ berserk: true })).not.toContainEqual(DEPLOY);
    expect(deploying({ melee: true }, enemy)).not.toContainEqual(DEPLOY);
    expect(deploying({ guard: 'r', unarmed: true }, enemy)).not.toContainEqual(DEPLOY);
  });

  test.each(['pinned', 'cx', 'ti', 'unarmed'])('A.7 a unit that is %s is still in Good Order', (marker) => {
    expect(deploying({ [marker]: true })).toContainEqual(DEPLOY);
  });
});

describe('the counters in play', () => {
  const moraleToRally = (unit) =>
    rph([{ ...unit, broken: true }], { attacker: unit.side }).preview({ type: 'rally', side: unit.side, unit: unit.id })
      .totals.morale;

  test('A1.4 A1.122 a broken unit uses the morale of its broken side, which is lower for a half-squad', () => {
    expect(moraleToRally(american('s', '6-6-6', 'D4'))).toBe(8);
    expect(moraleToRally(american('h', '3-4-6', 'D4'))).toBe(7);
  });

  test('A1.21 A1.22 a squad has its full firepower out to its Normal Range, counted by the fewest hexes', () => {
    const firepowerAt = (target) =>
      at({ units: [squad(), russian('r', '4-4-7', target)] }).preview(axis('fire', { firers: ['s'], target })).totals
        .firepower;
    expect(['D10', 'J4', 'K4'].map(firepowerAt)).toEqual([4, 4, 2]);
  });

  test('A1.23 a check is passed on the morale of the front side, or less', () => {
    const start = rph([american('s', '6-6-6', 'D4'), american('l', '8-0', 'D4')], { attacker: 'allied' });
    const passes = (dice) => start.dice(dice).when({ ...DEPLOY, side: 'allied' }).events[0].passed;
    expect([passes([3, 3]), passes([3, 4])]).toEqual([true, false]);
  });

  test("A1.11 leaders and heroes are SMC, who alone may take a broken friend's weapon", () => {
    const holder = squad({ broken: true, weapons: [weapon('mg', 'german-lmg')] });
    const units = [holder, leader(), german('h', 'hero', 'D4'), half('a'), german('c', 'crew-2-2-8', 'D4')];
    const takers = rph(units)
      .legal()
      .flatMap((command) => (command.type === 'recover' ? command.unit : []));
    expect(takers).toEqual(['l', 'h']);
  });

  test('A1.21 leader-is-armed a leader with no weapon is armed, unless he is a prisoner', () => {
    const recover = axis('recover', { unit: 's', weapon: 'mg' });
    const weapons = [{ id: 'mg', type: 'german-lmg', location: 'D4' }];
    const facing = (more?) => rph([squad(), russian('k', '8-0', 'D4', more)], { weapons });
    facing().when(recover).expectRefusal('A4.44', 'armed');
    expect(facing({ guard: 's', unarmed: true }).legal()).toContainEqual(recover);
  });

  test.each([
    ['4-6-7', 3],
    ['2-4-7', 2],
    ['crew-2-2-8', 2],
    ['8-0', 1],
  ])('A1.6 the Unit Size Number of a %s is %i', (type, size) => {
    const units = [german('u', type, 'D4'), dummy('d', 'allied', 'D8')];
    const trial = at({ phase: 'close-combat', units, terrain: { woods: 'D6' } });
    expect(trial.preview(axis('conceal', { unit: 'u' })).totals.drm).toBe(size);
  });
});

describe('Deploying', () => {
  test("A1.31 A1.3 a squad that passes a NTC with its leader's DRM becomes two half-squads of its class", () => {
    const start = rph([squad(), leader()]);
    const done = start
      .dice([4, 4])
      .when(DEPLOY)
      .expectEvents({ type: 'task-check', drm: -1, morale: 7, passed: true }, { type: 'split', unit: 's' });
    expect(typesOf(done)).toEqual(['german-2-4-7', 'german-8-1', 'german-2-4-7']);
    expect(typesOf(start.dice([4, 5]).when(DEPLOY))).toEqual(['german-4-6-7', 'german-8-1']);
    const { outcomes } = start.preview(DEPLOY);
    expect(outcomes.find(({ result }) => result.effect === 'deployed').probability).toBeCloseTo(26 / 36);
  });

  test('A1.31 a squad tries once, and a leader tries one squad', () => {
    rph([squad(), german('t', '4-6-7', 'D4'), leader(), german('m', '8-0', 'D4')])
      .dice([6, 5])
      .when(DEPLOY)
      .when({ ...DEPLOY, leader: 'm' })
      .expectRefusal('A3.1', 's has had')
      .when({ ...DEPLOY, unit: 't' })
      .expectRefusal('A3.1', 'l has had');
  });

  test("A1.31 it takes a leader in the Location, the side's own Rally Phase, and a nation that Deploys", () => {
    rph([squad()])
      .when(axis('deploy', { unit: 's' }))
      .expectRefusal('A1.31', 'needs a leader');
    rph([squad(), german('l', '8-1', 'D5')])
      .when(DEPLOY)
      .expectRefusal('A1.31', 'not in the Location');
    rph([squad(), leader()], { attacker: 'allied' }).when(allied('pass'), DEPLOY).expectRefusal('A1.31', 'its own');
    rph([russian('s', '4-4-7', 'D4'), russian('l', '8-1', 'D4')], { attacker: 'allied' })
      .when({ ...DEPLOY, side: 'allied' })
      .expectRefusal('A1.31', 'Russian');
    rph([squad(), leader()], { scenario: { special: [{ label: 'Close order', forbid: 'deploy' }] } })
      .when(DEPLOY)
      .expectRefusal('special');
  });

  test('A1.31 the halves share out the weapons freely, and can do nothing else', () => {
    const weapons = [weapon('a', 'german-lmg'), weapon('b', 'german-mmg', { malfunctioned: true })];
    const done = rph([squad({ weapons }), leader(), half('h')])
      .dice([1, 2])
      .when(DEPLOY);
    const other = otherHalf(done);
    done
      .when(axis('transfer', { weapon: 'a', to: other }))
      .expectUnit(other, { weapons: [{ id: 'a' }] })
      .expectUnit('s', { weapons: [{ id: 'b' }] })
      .when(axis('transfer', { weapon: 'b', to: 'h' }))
      .expectRefusal('A3.1')
      .when(axis('repair', { weapon: 'b' }))
      .expectRefusal('A3.1');
  });

  test('A1.31 A20.5 a Guard Deploys with no leader or check, even a Russian one as DEFENDER', () => {
    const done = rph([russian('g', '4-4-7', 'D4'), half('p', { guard: 'g', unarmed: true })]).when(
      axis('pass'),
      allied('deploy', { unit: 'g' }),
    );
    expect(typesOf(done, 'allied')).toEqual(['russian-2-3-7', 'russian-2-3-7']);
  });

  test('A1.31 A10.72 an unarmed squad needs no leader, but cannot refuse one who is there', () => {
    const alone = axis('deploy', { unit: 's' });
    rph([squad({ unarmed: true })])
      .dice([1, 2])
      .when(alone)
      .expectEvents({ type: 'task-check', drm: 0 }, { type: 'split' });
    rph([squad({ unarmed: true }), german('l', '6+1', 'D4')])
      .when(alone)
      .expectRefusal('A10.72');
  });

  test('A1.31 A1.32 a nation that Deploys freely takes a 1TC with no leader, and Recombines with none', () => {
    const { components } = rph([]).state.scenario;
    const nations = components.nations.map((nation) => ({ ...nation, deploys: 'freely' }));
    const start = rph([squad(), half('a'), half('b')], { scenario: { components: { ...components, nations } } });
    start
      .when(axis('recombine', { unit: 'a', other: 'b' }))
      .dice([3, 4])
      .when(axis('deploy', { unit: 's' }))
      .expectEvents({ type: 'task-check', drm: 1, passed: false });
  });

  test('A2.52 a squad offboard may Deploy under a leader in its stack, and do nothing else', () => {
    const weapons = [weapon('mg', 'german-lmg', { malfunctioned: true })];
    const waiting = (id, type, more?) => german(id, type, 'A4', { offboard: true, ...more });
    const start = rph([waiting('s', '4-6-7', { weapons }), waiting('l', '8-1'), german('m', '8-0', 'A4')]);
    expect(start.legal().filter(({ type }) => type !== 'pass')).toEqual([DEPLOY]);
    start.when(axis('repair', { weapon: 'mg' })).expectRefusal('A2.52');
    const done = start.dice([1, 2]).when(DEPLOY);
    done.when(axis('transfer', { weapon: 'mg', to: otherHalf(done) })).expectUnit(otherHalf(done), { offboard: true });
  });

  test('A12.141 Deploying in the sight of the enemy costs the squad and the leader their "?"', () => {
    rph([squad({ concealed: true }), leader({ concealed: true }), russian('r', '4-4-7', 'D8')])
      .dice([6, 5])
      .when(DEPLOY)
      .expectUnit('s', { concealed: undefined })
      .expectUnit('l', { concealed: undefined });
  });
});

describe('Recombining', () => {
  test('A1.32 two like half-squads with a leader become their squad, with all that they held', () => {
    const armed = (id) => half(id, { weapons: [weapon(`mg-${id}`, 'german-lmg')] });
    rph([armed('a'), armed('b'), leader()])
      .when(RECOMBINE)
      .expectEvents({ type: 'recombined', unit: 'a', other: 'b', unitType: 'german-4-6-7' })
      .expectUnit('a', { type: 'german-4-6-7', weapons: [{ id: 'mg-a' }, { id: 'mg-b' }] })
      .expectUnit('b', null);
  });

  test('A1.32 A1.25 the halves must be of one class and type, in Good Order, and led', () => {
    const withOther = (other) => rph([half('a'), other, leader()]).when(RECOMBINE);
    withOther(german('b', '2-3-7', 'D4')).expectRefusal('A1.32', 'type');
    withOther(half('b', { broken: true })).expectRefusal('A1.32', 'Good Order');
    withOther(german('b', '2-4-7', 'D5')).expectRefusal('A1.32', 'Location');
    rph([half('a'), half('b')])
      .when(axis('recombine', { unit: 'a', other: 'b' }))
      .expectRefusal('A1.32', 'needs a leader');
  });

  test('A1.32 one leader Recombines any number of pairs as his one action, at the start of the phase', () => {
    const start = rph([half('a'), half('b'), half('c'), half('d'), squad(), leader(), german('m', '8-0', 'D4')]);
    start
      .when(RECOMBINE, { ...RECOMBINE, unit: 'c', other: 'd' })
      .expectUnit('c', { type: 'german-4-6-7' })
      .when(DEPLOY)
      .expectRefusal('A3.1');
    start
      .dice([6, 5])
      .when({ ...DEPLOY, leader: 'm' }, RECOMBINE)
      .expectRefusal('A1.32', 'is past');
  });

  test('A1.32 recombine-fanatic the squad is Fanatic only if both halves were', () => {
    const joined = (a, b) => rph([half('a', a), half('b', b), leader()]).when(RECOMBINE);
    const fanatic = { fanatic: true };
    joined(fanatic, {}).expectUnit('a', { fanatic: undefined });
    joined({}, fanatic).expectUnit('a', { fanatic: undefined });
    joined(fanatic, fanatic).expectUnit('a', fanatic);
  });

  test('A1.32 Guards and unarmed half-squads need no leader, and the squad keeps the prisoners', () => {
    const alone = axis('recombine', { unit: 'a', other: 'b' });
    rph([half('a'), half('b'), russian('p', '2-3-7', 'D4', { guard: 'b', unarmed: true })])
      .when(alone)
      .expectUnit('p', { guard: 'a' });
    rph([half('a', { unarmed: true }), half('b', { unarmed: true })])
      .when(alone)
      .expectUnit('a', { type: 'german-4-6-7', unarmed: true });
  });

  test('A2.8-1 A2.8 a foxhole is in the same Location, but parts half-squads that would Recombine', () => {
    const [dug, foxholes] = [{ entrenched: true }, [{ location: 'D4', squads: 1 }]];
    const tried = (b, l) => rph([half('a', dug), half('b', b), leader(l)], { foxholes }).when(RECOMBINE);
    tried({}, dug).expectRefusal('A2.8');
    tried(dug, {}).expectRefusal('A2.8');
    tried(dug, dug).expectUnit('b', null);
  });

  test('A1.32 concealed halves that nobody watches Recombine without telling their type', () => {
    const concealed = { concealed: true };
    const done = rph([half('a', concealed), half('b', concealed), leader(concealed)])
      .when(RECOMBINE)
      .expectUnit('a', { type: 'german-4-6-7', concealed: true });
    const told = asl.redact(done.events, 'allied');
    expect(told.map(({ type }) => type)).toEqual(['recombined']);
    expect(JSON.stringify(told)).not.toContain('german');
  });
});
