// Every index and shortcut is set beside the plain way of getting the same answer.
import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { barsAttack, foreseenShot, seenVictims } from '../../src/games/asl/rules/fire/aiming.js';
import { groupOf } from '../../src/games/asl/rules/fire/muster.js';
import { firepowerOn } from '../../src/games/asl/rules/fire/shot.js';
import { attacksOf, findTarget } from '../../src/games/asl/rules/fire/targets.js';
import { lineBetween, sees } from '../../src/games/asl/rules/sight.js';
import { boardOf, ownUnit, ownWeapon, placesWhere, unitsAt, unitsWhere } from '../../src/games/asl/rules/units.js';
import { randomFrom, right } from '../support/play.js';
import { forGames, optionsOf, playFrom } from './random.js';

const isInPlay = ({ offboard, guard }) => !offboard && guard === undefined;
const partsOf = (state, side) =>
  state.units[side].flatMap(({ id, weapons }) => [id, ...weapons.map((each) => each.id)]);

function* firing(moments) {
  for (const { state, options, random } of moments) {
    const [{ kind, side }] = asl.pending(state);
    if (kind === 'fire' || kind === 'first-fire') yield { state, side, options, random };
  }
}

test('the indexes of units agree with a search of the list, in whatever order the states come', () => {
  const shaken = unitsWhere(({ broken, pinned }) => broken ?? pinned);
  const posts = placesWhere(({ concealed }) => !concealed);
  const attacking = unitsWhere(
    ({ side }, { attacker }) => side === attacker,
    (one, other) => one.attacker === other.attacker,
  );
  forGames(15, 200, (moments) => {
    const states = [...moments].map(({ state }) => state);
    const random = randomFrom(states.length);
    for (const state of states.flatMap((each) => (random(4) ? [each] : [states[random(states.length)], each]))) {
      for (const side of asl.sides) {
        const all = state.units[side];
        const inPlay = all.filter(isInPlay);
        const labels = boardOf(state).places.map(({ label }) => label);
        const names = states[0].units[side].concat(all).flatMap(({ id, handle }) => (handle ? [id, handle] : [id]));
        const weapons = states[0].units[side].concat(all).flatMap((unit) => unit.weapons.map(({ id }) => id));
        expect(names.map((name) => ownUnit(state, side, name))).toEqual(
          names.map((name) => all.find(({ id, handle }) => id === name || handle === name)),
        );
        expect(weapons.map((id) => ownWeapon(state, side, id)?.unit)).toEqual(
          weapons.map((id) => all.find((unit) => unit.weapons.some((weapon) => weapon.id === id))),
        );
        expect(labels.map((label) => unitsAt(state, side, label))).toEqual(
          labels.map((label) => inPlay.filter(({ location }) => location === label)),
        );
        // A list that is seldom asked for has many changes to catch up with.
        if (random(20) === 0) expect(shaken(state, side)).toEqual(inPlay.filter((unit) => unit.broken ?? unit.pinned));
        expect(posts(state, side).map(({ label }) => label)).toEqual(
          inPlay.filter(({ concealed }) => !concealed).map(({ location }) => location),
        );
        expect(attacking(state, side)).toEqual(side === state.attacker ? inPlay : []);
      }
    }
  });
});

function expectSameAfresh(moments) {
  for (const { state, command, options, result } of [...moments]) {
    // With a scenario and units of its own, it shares no kept list with any other state.
    const afresh = { ...state, scenario: { ...state.scenario }, units: structuredClone(state.units) };
    const applied = right(asl.apply(afresh, command));
    expect(optionsOf(afresh)).toEqual(options);
    expect(applied.events).toEqual(result.events);
    expect({ ...applied.state, scenario: null }).toEqual({ ...result.state, scenario: null });
  }
}

test('what is kept from earlier states makes no difference to the commands or to what they do', () => {
  forGames(8, 150, expectSameAfresh);
});

test('nor does it with hidden foxholes and ground to Control', () => {
  const start = right(asl.setup(asl.scenarios['height-above-orlevka'], { seed: 'afresh' }));
  expectSameAfresh([...playFrom(start, 7, 900)].filter((_, i) => i % 3 === 0));
});

test('A7.5 the picks that are listed are just those that are accepted', () => {
  forGames(25, 150, (moments) => {
    for (const { state, side, options } of firing(moments)) {
      const accepted = partsOf(state, side).filter(
        (counter) => asl.apply(state, { type: 'select', side, counter })._tag === 'Right',
      );
      expect(options.filter(({ type }) => type === 'select').map(({ counter }) => counter)).toEqual(accepted);
    }
  });
});

test('A7.4 the search for targets finds every Location that a group may fire at', () => {
  forGames(25, 150, (moments) => {
    for (const { state, side, random } of firing(moments)) {
      const parts = partsOf(state, side);
      const group = groupOf(state, side, [...state.selected[side], parts[random(parts.length || 1)] ?? '']);
      if (!group) continue;
      const attacks = attacksOf(state, group);
      const allowed = boardOf(state).places.filter(({ label }) => !barsAttack(state, group, { target: label }));
      expect(attacks.map(({ target }) => target)).toEqual(expect.arrayContaining(allowed.map(({ label }) => label)));
      expect(findTarget(state, group) !== undefined).toBe(attacks.length > 0);
      for (const to of allowed) {
        const shot = foreseenShot(state, group, { target: to.label }, to);
        for (const victim of seenVictims(state, shot)) {
          expect(firepowerOn(state, shot, victim)).toBeGreaterThanOrEqual(firepowerOn(state, shot));
        }
      }
    }
  });
});

test('A6.7 A24.2 a Location is seen just when the whole line to it is not blocked, and all SMOKE on it counts', () => {
  forGames(10, 1, (_, __, start) => {
    const board = boardOf(start);
    const random = randomFrom(board.places.length);
    const somewhere = () => board.places[random(board.places.length)].ground.label;
    const state = { ...start, smoke: [1, 2, 3].map(() => ({ location: somewhere(), drm: 3 })), wrecks: [somewhere()] };
    // SMOKE of no thickness hinders nothing, but makes every line from its hex be worked out in full.
    for (const from of board.places) {
      const inFull = { ...state, smoke: [...state.smoke, { location: from.ground.label, drm: 0 }] };
      const lines = board.places.map((to) => lineBetween(inFull, from, to));
      expect(board.places.map((to) => lineBetween(state, from, to))).toEqual(lines);
      expect(board.places.map((to) => sees(state, from, to))).toEqual(lines.map(({ blocked }) => !blocked));
    }
  });
});
