// No public function answers a missing or plainly wrong argument with an error of the JavaScript engine's own.
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { soundCalls } from './sound-calls.js';

const ENTRIES = {
  index: await import('hexcounter'),
  asl: await import('hexcounter/asl'),
  assault: await import('hexcounter/assault'),
  barbarossa: await import('hexcounter/barbarossa'),
  doomsday: await import('hexcounter/doomsday'),
  systems: await import('hexcounter/systems'),
  testing: await import('hexcounter/testing'),
  tools: await import('hexcounter/tools'),
  bots: await import('hexcounter/bots'),
  svg: await import('hexcounter/svg'),
  import: await import('hexcounter/import'),
  'boardgame-io': await import('hexcounter/boardgame-io'),
};

const functionsOf = (entry) => Object.keys(ENTRIES[entry]).filter((name) => typeof ENTRIES[entry][name] === 'function');

/** The building blocks that trust their arguments, as docs/contract.md says under "Bad input". */
const EXEMPT = {
  // Reducers, searches and their helpers run for every command, on the game's own policy and state.
  systems: functionsOf('systems'),
  index: [
    // Hex geometry runs inside searches and sight lines.
    'lineBetween traceSight aspectsOf cornerToward frontOf isInArc rearOf sidesEntered turned turnsBetween opposite',
    // A rule calls these in every check and step, on its own state.
    'bar halve refusal shift when problem boardOf enemiesOf findUnit unitsOf withUnits endGame byReducer',
    // Codecs are what checks are made of, so they lie beneath them all. `decode` trusts the codec, but not the value.
    'decimal either forEach forSome integer listOf nullable oneOf recordOf shape union decode decisionCodec optionsWith',
  ].flatMap((names) => names.split(' ')),
};

const WRONG = [undefined, null, 7, 'nonsense', true, {}, [], [null], () => undefined];
const RAW = /TypeError|RangeError|Cannot (read|destructure|convert|use 'in')|is not a function|is not iterable/;

const shown = (value) => (typeof value === 'function' ? 'a function' : JSON.stringify(value));

/** What a call throws, or else what it gives, in which a tool may report an error that it caught. */
function outcomeOf(call, args) {
  try {
    const result = call(...args);
    return { result: result?.[Symbol.toStringTag] === 'Generator' ? result.next().value : result };
  } catch (error) {
    return { error };
  }
}

/** Each way to spoil a call: one wrong argument, the same in every place, or too few. */
const spoilers = (count) => [
  ...WRONG.map((wrong) => [`all are ${shown(wrong)}`, (args) => args.map(() => wrong)]),
  ...Array.from({ length: count }, (_, i) => [
    [`only ${i} are given`, (args) => args.slice(0, i)],
    ...WRONG.map((wrong) => [`argument ${i + 1} is ${shown(wrong)}`, (args) => args.with(i, wrong)]),
  ]).flat(),
];

test('every entry point of the package is tried', () => {
  const published = Object.entries(manifest.exports).flatMap(([path, to]) =>
    to.import ? [path.slice(2) || 'index'] : [],
  );
  expect(Object.keys(ENTRIES).sort()).toEqual(published.sort());
});

describe.each(Object.keys(ENTRIES))('%s', (entry) => {
  const calls = soundCalls[entry] ?? {};

  test('each function is either tried or exempt', () => {
    expect([...Object.keys(calls), ...(EXEMPT[entry] ?? [])].sort()).toEqual(functionsOf(entry).sort());
  });

  for (const [name, given] of Object.entries(calls)) {
    test(`${name} gives no raw error, and says where the fault lies if it throws`, () => {
      const [call, argsOf] = [ENTRIES[entry][name], typeof given === 'function' ? given : () => given];
      const sound = outcomeOf(call, argsOf());
      expect([sound.error, sound.result?.left]).toEqual([undefined, undefined]);

      const raw = spoilers(argsOf().length).flatMap(([how, spoil]) => {
        const { error, result } = outcomeOf(call, spoil(argsOf()));
        const told = error ? String(error) : (JSON.stringify(result?.left ?? result?.message) ?? '');
        const isPlaced = !error || error.message.startsWith(`${name}: `) || / is not valid:\n/.test(told);
        return RAW.test(told) || !isPlaced ? [`${how}: ${told}`] : [];
      });
      expect(raw).toEqual([]);
    });
  }
});
