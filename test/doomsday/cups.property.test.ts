// Each cup is followed by its events and by what lies on the map, and must always add up to the counter mix.
import { snafuCup } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { forGames } from './random.js';

const KINDS = {
  'low-fuel': 'fuel',
  'no-fuel': 'fuel',
  'low-ammo': 'ammo',
  'no-ammo': 'ammo',
  'great-leader': 'leader',
  'poor-leader': 'leader',
  'radio-out': 'radio-out',
};
const count = (items, wanted) => items.filter((item) => item === wanted).length;

test('13.1 3.3.2 every SNAFU marker is in the cup or on a unit of its own side, and only in one place', () => {
  let placed = 0;
  forGames(60, 20_000, (moments, { charts }) => {
    for (const { state, result } of moments) {
      if (result.state.units === state.units) continue;
      const cup = snafuCup(result.state);
      for (const side of ['pact', 'nato']) {
        const onUnits = result.state.units[side].flatMap(({ snafus = [] }) => snafus.map((face) => KINDS[face]));
        for (const [kind, mix] of Object.entries(charts.mix.snafu[side])) {
          const left = cup[`${side}-${kind}`];
          if (left < 0 || left + count(onUnits, kind) !== mix)
            expect.fail(`${side} ${kind}: ${left} in the cup of ${mix}`);
        }
      }
      placed += result.events.filter(({ type, marks }) => type === 'marked' && marks.snafus).length;
    }
  });
  expect(placed).toBeGreaterThan(50);
});

test('13.5 7.7.13 7.7.1 a chit is on the map once at most, alone in its hex, and is back in its cup when the activation ends', () => {
  let drawn = 0;
  forGames(30, 20_000, (moments, { charts: { chits } }) => {
    const out = new Map();
    for (const { result } of moments) {
      for (const { type, hex, chit, attack } of result.events) {
        if (type === 'chit-placed') {
          const cup = attack === 'meeting' || attack === 'hasty' ? chits.light : chits.heavy;
          expect(out.has(hex)).toBe(false);
          out.set(hex, chit);
          expect(count([...out.values()], chit)).toBeLessThanOrEqual(cup.find(({ id }) => id === chit).count);
          drawn++;
        } else if (type === 'chit-returned') {
          expect(out.get(hex)).toBe(chit);
          out.delete(hex);
        } else if (type === 'phase-began') expect(out.size).toBe(0);
      }
      if (result.state.chits.length !== out.size)
        expect(result.state.chits.map(({ hex }) => hex)).toEqual([...out.keys()]);
    }
  });
  expect(drawn).toBeGreaterThan(100);
});

test('8.2.3 14.5 18.2 no objective, refugee or nuclear attack marker is lost or doubled', () => {
  let claimed = 0;
  forGames(30, 20_000, (moments, { charts: { mix } }, start) => {
    let [objectives, last] = [start.objectives.length, start];
    for (const { state, result } of moments) {
      last = result.state;
      const told = (wanted, by?) =>
        result.events.filter(({ type, rule }) => type === wanted && (by ?? rule) === rule).length;
      objectives += told('objective-revealed', '8.2.3') - told('objective-claimed');
      const seen = [...last.claimed, ...last.objectives.flatMap(({ value }) => value ?? [])];
      const isSound =
        last.objectives.length === objectives &&
        objectives + last.claimed.length <= mix.objectives.length &&
        seen.every((value) => count(seen, value) <= count(mix.objectives, value)) &&
        last.refugees.unused === state.refugees.unused - told('refugees-fled') &&
        last.refugees.unused + last.refugees.waiting <= 8 &&
        last.detonations >= state.detonations &&
        last.detonations + last.warheads.length <= 8;
      if (!isSound) expect.fail(JSON.stringify(result.events));
    }
    claimed += last.claimed.length;
  });
  expect(claimed).toBeGreaterThan(20);
});
