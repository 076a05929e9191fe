// A toy game for the command line, which has the flaw that its scenario names. Each shows only if Red bids 1.
import { playTask } from '../../src/cli/job.js';
import { toy } from '../core/toy.js';

const sound = toy();
const shows = (state, flaw) => state.scenario.title === flaw && state.bids.red === 1;
const describe = (event) => `${event.type} ${event.amount ?? event.total}`;

export const game = {
  ...sound,
  scenarios: Object.fromEntries(
    ['sound', 'crash', 'dead-end', 'bot-crash', 'bot-cheat', 'dead-worker'].map((title) => [title, { title }]),
  ),
  describe,
  narrator: () => describe,
  legal: (state, side) => (shows(state, 'dead-end') ? [] : sound.legal(state, side)),
  apply(state, command) {
    if (shows(state, 'crash')) throw new TypeError('the duel\nis broken');
    return sound.apply(state, command);
  },
  guess: (state) => ({ _tag: 'Right', right: state }),
};

function bot({ legal, random, imagined, side }) {
  if (shows(imagined(), 'bot-crash')) throw new Error('the bot is broken');
  return shows(imagined(), 'bot-cheat') ? { type: 'bid', side, amount: 9 } : legal[random() < 0.5 ? 0 : 1];
}

export function gamesWith(changes = {}) {
  const playable = {
    game: { ...game, ...changes },
    title: ({ title }) => title,
    options: (seed) => ({ seed }),
    bot,
    data: () => ({}),
  };
  return new Map([['toy', (use) => use(playable)]]);
}

export const TOYS = gamesWith();

/** The pool's worker. */
export default (task) =>
  task.job.source === 'dead-worker' && task.number === 2
    ? new Promise(() => setTimeout(() => JSON.parse('an error that nothing catches')))
    : playTask(TOYS, task);
