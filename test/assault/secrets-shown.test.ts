import { assault } from 'hexcounter/assault';
import { expect, test } from 'vitest';
import { randomPlay, right } from '../support/play.js';

const { playFrom } = randomPlay(assault);
const hasSecretSetUp = ({ battles: [{ setUp, forces }] }) =>
  setUp === 'secret' || forces.some(({ type, areas, arrives }) => type === 'formation' && areas.length > 1 && !arrives);
const names = Object.keys(assault.scenarios).filter((name) => hasSecretSetUp(assault.scenarios[name]));

test('a command that shows no secret teaches its side nothing that it could not have worked out', () => {
  const shown = new Set();
  for (const name of names) {
    const start = right(assault.setup(assault.scenarios[name], { seed: name, formations: 'choose' }));
    for (const { state, command, result } of playFrom(start, 5, 130)) {
      const showing = result.events.filter(assault.showsSecret);
      for (const { type } of showing) shown.add(type);
      if (showing.length > 0 || result.state.dice !== state.dice) continue;
      const guessed = right(assault.apply(right(assault.guess(state, command.side, 'guess')), command));
      expect(assault.redact(guessed.events, command.side)).toEqual(assault.redact(result.events, command.side));
    }
  }
  expect([...shown]).toEqual(expect.arrayContaining(['placed', 'formation-taken']));
}, 60_000);

test('a unit that is placed in the open is no secret', () => {
  const placed = { type: 'placed', rule: '5.8', unit: 'A', name: 'A', hex: '0101', facing: 0, carrier: null };
  expect([placed, { ...placed, shown: true }].map(assault.showsSecret)).toEqual([false, true]);
});
