// Random play and random damage, for the property tests of every game.
export function right(result) {
  if (result._tag === 'Left') throw new Error(JSON.stringify(result.left));
  return result.right;
}

export const randomFrom = (seed) => {
  let state = seed;
  return (count) => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) % 65521) % count;
};

export function randomPlay(game) {
  function optionsOf(state, { side } = game.pending(state)[0]) {
    return side === 'chance' ? game.chances(state).map(({ command }) => command) : game.legal(state, side);
  }

  /** Each moment of a random game: the state, the command chosen in it, and the result. */
  function* playFrom(start, seed, most) {
    const random = randomFrom(seed);
    for (let state = start, made = 0; made < most && !game.outcome(state); made++) {
      const pending = game.pending(state);
      const options = optionsOf(state, pending.length > 1 ? pending[random(pending.length)] : pending[0]);
      if (options.length === 0) throw new Error(`stuck at ${JSON.stringify(pending)}`);
      const command = options[random(options.length)];
      const result = right(game.apply(state, command));
      yield { state, command, options, result, random };
      state = result.state;
    }
  }

  return { optionsOf, playFrom };
}

export const settings = (numRuns) => ({
  seed: Number(process.env.FC_SEED ?? 1941),
  numRuns: numRuns * Number(process.env.FC_RUNS ?? 1),
  endOnFailure: true,
});

const ODD = [
  null,
  -1,
  0,
  1,
  2,
  0.5,
  1e9,
  '',
  '__proto__',
  'axis',
  'soviet',
  'end',
  'A0',
  'S0',
  '0125',
  true,
  false,
  [],
  {},
];

/** Changes one place in a value: to something odd, to another value from it, or to nothing. */
export function mutate(value, random) {
  const places = [];
  const visit = (holder) => {
    for (const [key, part] of Object.entries(holder)) {
      places.push([holder, key]);
      if (typeof part === 'object' && part !== null && key !== 'scenario') visit(part);
    }
  };
  visit(value);
  const [holder, key] = places[random(places.length)];
  const alike = places.map(([other, name]) => other[name]).filter((part) => typeof part === typeof holder[key]);
  const way = random(4);
  if (way > 0) holder[key] = structuredClone(way === 1 ? ODD[random(ODD.length)] : alike[random(alike.length)]);
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else Reflect.deleteProperty(holder, key);
}
