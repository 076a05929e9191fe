// Whole games, and the slowest single answer, against a move of boardgame.io.
import { largestOf, record, replay, right, statesOf } from './games.js';
import { cost, finding, median, peerMoves, rounded, sideBySide, timed } from './measure.js';

export function rates(game) {
  const scenario = largestOf(game);
  const games = ['a', 'b', 'c'].map((seed) => record(game, scenario, seed));
  let played = 0;
  const [peer, apply, play] = sideBySide([
    peerMoves,
    () => games.reduce((sum, each) => (replay(game, each), sum + each.commands.length), 0),
    () => record(game, scenario, `game ${played++}`).commands.length,
  ]);
  const line = (work, { us, times }, least) => {
    const figure = `${rounded(1 / times)}× (${rounded(us)} µs to its ${rounded(peer.us)})`;
    return finding(work, game.id, figure, `${least}× or more`, 1 / times >= least);
  };
  return [line('apply, to boardgame.io', apply, 10), line('pending, legal and apply, to boardgame.io', play, 3)];
}

const MOST_MOVES = 25;
const REPLAYS = 3;
const WARM_MS = 1500;

/** The first command of each type, and the one that was played. */
const previewed = (legal, played) => [...new Map(legal.toReversed().map((each) => [each.type, each])).values(), played];

/** Each replay makes new states, so nothing is cached for them. The least of the times leaves out the collector's pauses. */
function slowestIn(game, name, scenario) {
  const played = record(game, scenario, name);
  const least = new Map();
  for (let round = 0; round < REPLAYS; round++) {
    let state = played.start;
    played.commands.forEach((command, at) => {
      const note = (key, call, work) => {
        const us = Math.min(timed(work), least.get(key)?.us ?? Infinity);
        least.set(key, { us, what: `${call} at ${game.pending(state)[0].kind} in ${name}` });
      };
      let legal;
      note(`${at} legal`, 'legal', () => (legal = game.legal(state, command.side)));
      note(`${at} view`, 'view', () => game.view(state, command.side));
      previewed(legal, command).forEach((each, i) => note(`${at} ${i}`, 'preview', () => game.preview(state, each)));
      state = right(game.apply(state, command)).state;
    });
  }
  return [...least.values()].reduce((worst, each) => (each.us > worst.us ? each : worst));
}

export function slowest(game) {
  statesOf(game, record(game, largestOf(game), 'warm'));
  cost(peerMoves, WARM_MS);
  const peers = [cost(peerMoves), cost(peerMoves)];
  const all = Object.entries(game.scenarios).map(([name, scenario]) => slowestIn(game, name, scenario));
  const { us, what } = all.reduce((worst, each) => (each.us > worst.us ? each : worst));
  const moves = us / median([...peers, cost(peerMoves)]);
  const figure = `${rounded(moves)} moves (${rounded(us)} µs: ${what})`;
  return [
    finding('The slowest legal, view or preview', game.id, figure, `${MOST_MOVES} or fewer`, moves <= MOST_MOVES),
  ];
}
