// After a build, `node test/saves/record.js` adds the saves that the present format lacks. It never replaces one: each
// stands for the files that users have, and every later version must open it.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { URL } from 'node:url';
import { asl, unit } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { doomsday } from 'hexcounter/doomsday';
import seedrandom from 'seedrandom';

const MOST_GAMES = 200;

const after = (type, kinds) => (kind, last) => last?.type === type && kinds.includes(kind);
const at = (kinds) => (kind) => kinds.includes(kind);
/** One die is in and the next is awaited, so the save holds a step that has yet to commit. */
const betweenRolls = (kind, last, state) => kind === 'roll' && state.agenda.answers.length > 0;

// Random play of a whole scenario hardly ever comes to Close Combat.
const closeQuarters = asl.sketch({
  phase: 'close-combat',
  units: ['german-4-6-7', 'russian-4-4-7'].flatMap((type) =>
    [1, 2].map((number) => unit(`${type}-${number}`, type, 'D3')),
  ),
}).right;

const MOMENTS = [
  [
    barbarossa,
    'teaching',
    {
      move: after('move', ['move']),
      combat: at(['retreat']),
      interrupt: after('move', ['reveal']),
      dice: at(['roll']),
    },
  ],
  [
    assault,
    'break-that-front',
    {
      move: after('move', ['activation']),
      combat: at(['re-roll', 'fallback']),
      interrupt: after('move', ['reaction']),
      dice: betweenRolls,
    },
  ],
  [
    asl,
    'market-square',
    {
      move: after('move', ['move']),
      combat: Object.assign(at(['pairing', 'close-combat-attack']), { scenario: closeQuarters }),
      interrupt: after('move', ['first-fire']),
      dice: betweenRolls,
    },
  ],
  [
    doomsday,
    'fulda-gap',
    {
      move: after('move', ['movement']),
      combat: at(['losses']),
      interrupt: at(['interdiction', 'interception']),
      dice: betweenRolls,
    },
  ],
];

function find(game, scenario, isMoment, isManual) {
  for (let number = 0; number < MOST_GAMES; number++) {
    const random = seedrandom.alea(`fixture ${number}`);
    let state = game.setup(scenario, isManual ? { dice: 'manual' } : { seed: `fixture ${number}` }).right;
    for (let last; !game.outcome(state); state = game.apply(state, last).right.state) {
      const [{ side, kind }] = game.pending(state);
      if (isMoment(kind, last, state)) return state;
      const options = side === 'chance' ? game.chances(state).map(({ command }) => command) : game.legal(state, side);
      last = options[Math.floor(random() * options.length)];
    }
  }
  throw new Error(`random play of ${game.id} never came to ${isMoment}`);
}

for (const [game, name, moments] of MOMENTS) {
  const scenario = game.scenarios[name];
  const folder = new URL(`${game.id}-${game.setup(scenario, { dice: 'manual' }).right.format}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [moment, isMoment] of Object.entries(moments)) {
    const file = new URL(`${moment}.json`, folder);
    if (existsSync(file)) continue;
    const state = find(game, isMoment.scenario ?? scenario, isMoment, moment === 'dice');
    const [{ side, kind }] = game.pending(state);
    const [next] = side === 'chance' ? game.chances(state).map(({ command }) => command) : game.legal(state, side);
    writeFileSync(new URL(`${moment}.next.json`, folder), `${JSON.stringify({ side, kind, next })}\n`);
    writeFileSync(file, game.save(state));
    console.log(`${game.id} ${moment}: ${side} is asked ${kind}`);
  }
}
