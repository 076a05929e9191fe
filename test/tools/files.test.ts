import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { beginHistory, openHistory, readGameFile, replayRecord, resumeHistory } from 'hexcounter/tools';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';

const scenario = right(barbarossa.sketch({ units: [infantry('IX', '0304'), rifles('5th', '0904')] }));
const step = (hex) => ({ type: 'move', side: 'axis', unit: 'IX', path: [hex] }) as const;
const moved = right(right(beginHistory(barbarossa, scenario, { seed: 'files' })).apply(step('0404')));

test('a file is told to be a record, a save or a scenario', () => {
  const read = (content) => right(readGameFile(JSON.stringify(content), ['asl', 'barbarossa']));
  expect([moved.record(), moved.state, scenario].map(read)).toMatchObject([
    { kind: 'record', game: 'barbarossa' },
    { kind: 'save', game: 'barbarossa' },
    { kind: 'scenario', game: 'barbarossa', content: { title: scenario.title } },
  ]);
});

test.each([
  ['{ "game": "as', { code: 'not-json' }],
  ['[]', { code: 'unknown-kind' }],
  ['{ "layers": [] }', { code: 'unknown-kind' }],
  ['{ "game": "chess" }', { path: 'game', message: expect.stringContaining('chess') }],
  [undefined, { code: 'not-json' }],
])('%s is no file of a game', (text, problem) => {
  expect(readGameFile(text, ['asl'])).toMatchObject({ left: [problem] });
});

test('a history resumed at a save goes back to that save and no further, after it has been a record too', () => {
  const resumed = right(right(resumeHistory(barbarossa, barbarossa.save(moved.state))).apply(step('0504')));
  const opened = right(openHistory(barbarossa, JSON.stringify(resumed.record())));
  const undone = right(opened.undo('axis'));
  expect(undone.state).toEqual(moved.state);
  expect(undone.undo('axis')).toMatchObject({ left: { code: 'nothing-to-undo' } });
  expect(right(opened.replay())).toEqual(resumed.state);
  expect(replayRecord(barbarossa, opened.record()).type).toBe('same');
});

test('a damaged save starts no history', () => {
  expect(resumeHistory(barbarossa, JSON.stringify({ ...moved.state, turn: 'x' }))).toMatchObject({
    left: [{ path: 'turn' }],
  });
});
