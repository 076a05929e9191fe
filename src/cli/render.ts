import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isLeft, map } from 'fp-ts/lib/Either.js';
import { isRecord, quote } from '../core/codec.js';
import type { GameTypes, Viewer } from '../core/contract.js';
import { inWords } from '../core/lists.js';
import { didYouMean } from '../core/nearest.js';
import type { Overlay, OverlayQuery, PlacedFace } from '../core/display/picture.js';
import type { Checked } from '../core/problem.js';
import { kindOfGameFile } from '../tools/history/file.js';
import { type History, openHistory } from '../tools/history/history.js';
import type { GameRecord } from '../tools/history/record.js';
import { drawView } from '../tools/svg/index.js';
import { catalogue, type Command, findGame, findScenario, gameNamed, parse, scenarioAt } from './command.js';
import { needFolder, orComplain, writeNew } from './files.js';
import { isFolder } from './folder.js';
import type { Playable } from './games.js';
import { oneLine, STATUS, type Terminal, UsageError } from './terminal.js';

const HELP = `Usage: hexcounter render FILE [OPTIONS]
       hexcounter render GAME [SCENARIO] [OPTIONS]

Prints a picture of a position as SVG: the map, counters and markers, with the tracks and a legend.

  FILE               a save, a record at its last move, or a scenario's file or folder at its start
  --out FILE         write it there. If that name is taken, a number is added to it
  --as SIDE          draw what a side, or the referee, knows. The default, spectator, shows no secret
  --reach UNIT       shade where a unit, by its id or its name, can move now
  --zoc SIDE         shade a side's zones of control
  --supply SIDE      show a side's supply
  --sight FROM[,TO]  shade all that can be seen from a hex, or draw the line to another`;

const TEXT = { type: 'string' } as const;
const OPTIONS = { out: TEXT, as: TEXT, reach: TEXT, zoc: TEXT, supply: TEXT, sight: TEXT } as const;
const OVERLAYS: readonly OverlayQuery['type'][] = ['sight', 'zoc', 'reach', 'supply'];

type Values = ReturnType<typeof parse<typeof OPTIONS>>['values'];

/** What a file holds, or a bundled scenario, and the name that the user gave it by. */
interface Source {
  readonly name: string;
  readonly content: unknown;
}

function choice<A extends string>(option: string, given: string, choices: readonly A[]): A {
  const chosen = choices.find((each) => each === given);
  if (chosen !== undefined) return chosen;
  throw new UsageError(`--${option} needs ${inWords(choices, 'or')}, not ${quote(given)}`);
}

function stateOf<T extends GameTypes>({ game, options, study }: Playable<T>, content: unknown): Checked<T['state']> {
  switch (isRecord(content) ? kindOfGameFile(content) : 'scenario') {
    case 'record':
      return map(({ state }: History<T>) => state)(openHistory(game, content as GameRecord<T>));
    case 'save':
      return game.load(game.save(content as T['state']));
    case 'scenario':
      return game.setup(content as T['scenario'], study ?? options('render', false));
  }
}

/** Only what is in the picture can be named, so no message tells of a hidden unit. */
function counterNamed(given: string, counters: readonly PlacedFace[]): PlacedFace {
  const byId = counters.filter(({ id }) => id === given);
  const found = byId.length > 0 ? byId : counters.filter(({ name }) => name === given);
  const [counter, another] = found;
  if (counter && !another) return counter;
  const names = counters.flatMap(({ id, name }) => [id, name]);
  const places = found.map(({ id, hex }) => `${quote(id)} in ${hex}`);
  throw new UsageError(
    counter
      ? `--reach: several units are called ${quote(given)}; name ${inWords(places, 'or')}`
      : `--reach: no unit ${quote(given)} is to be seen on the map${didYouMean(given, names)}`,
  );
}

/** A query, and the side that would ask it if the viewer is no side. */
function queryOf<Side extends string>(
  type: OverlayQuery['type'],
  given: string,
  sides: readonly Side[],
  counters: readonly PlacedFace[],
): { readonly query: OverlayQuery<Side>; readonly asker: string | null | undefined } {
  if (type === 'zoc' || type === 'supply') return { query: { type, of: choice(type, given, sides) }, asker: given };
  if (type === 'reach') {
    const { id, side, emblem } = counterNamed(given, counters);
    if (emblem === 'unknown')
      throw new UsageError(`--reach: ${quote(given)} is concealed; try --as ${side ?? 'referee'}`);
    return { query: { type, units: [id] }, asker: side };
  }
  const [from, to, extra] = given.split(',').map((label) => label.trim());
  if (!from || to === '' || extra !== undefined) {
    throw new UsageError(`--sight needs a hex, or two with a comma between them, not ${quote(given)}`);
  }
  return { query: { type, from, ...(to && { to }) }, asker: counters.find(({ hex }) => hex === from)?.side };
}

function overlaysOf<T extends GameTypes>(
  { game }: Playable<T>,
  state: T['state'],
  viewer: Viewer<T['side']>,
  values: Values,
): Overlay[] {
  return OVERLAYS.flatMap((type) => {
    const [given, option] = [values[type], `--${type}`];
    if (given === undefined) return [];
    if (!game.overlays.includes(type)) {
      const others = game.overlays.map((each) => `--${each}`);
      throw new UsageError(`${option} means nothing in ${game.id}, which has ${inWords(others)}`);
    }
    const { counters } = orComplain(option, game.scene(state.scenario, game.view(state, viewer)));
    const { query, asker } = queryOf(type, given, game.sides, counters);
    const side = [viewer, asker, ...game.sides].find((each): each is T['side'] => game.sides.includes(each ?? ''));
    // A side's answer draws on its own secrets, so for a spectator it is given a state that has none of the real ones.
    const known = viewer === 'spectator' ? orComplain(option, game.guess(state, viewer, 'render')) : state;
    const overlay = game.overlay(known, side ?? viewer, query);
    if (!isLeft(overlay)) return overlay.right;
    const { message, rule } = overlay.left;
    throw new UsageError(oneLine(`${option}: ${message}${rule === undefined ? '' : ` [${rule}]`}`));
  });
}

function draw<T extends GameTypes>(playable: Playable<T>, { name, content }: Source, values: Values): string {
  const { game } = playable;
  const viewer = choice<Viewer<T['side']>>('as', values.as ?? 'spectator', [...game.sides, 'spectator', 'referee']);
  const state = orComplain(name, stateOf(playable, content));
  const overlays = overlaysOf(playable, state, viewer, values);
  const highlight = values.sight?.split(',', 1).map((label) => label.trim()) ?? [];
  return orComplain(name, drawView(game, state.scenario, game.view(state, viewer), { overlays, highlight }));
}

function deliver(picture: string, out: string | undefined, terminal: Terminal): number {
  terminal.print(out === undefined ? picture : `Wrote ${writeNew(out, picture)}`);
  return STATUS.fine;
}

export const render: Command = {
  summary: 'draw a save, a record or a scenario as SVG',
  help: (games) => `${HELP}\n\n${catalogue(games)}`,
  run(args, { games, terminal }) {
    const { values, positionals } = parse('render', args, OPTIONS);
    const [first, second] = positionals;
    const { out } = values;
    if (!first) throw new UsageError('name a file, a folder or a game; try hexcounter render --help');
    if (out !== undefined) {
      if (isFolder(out)) throw new UsageError(`${out}: it is a folder, and --out needs the name of a file`);
      needFolder(dirname(out), { make: false });
    }

    if (games.has(first)) {
      if (second === undefined && existsSync(first)) {
        terminal.complain(`hexcounter: note: this is the game ${first}; for the file or folder, write ./${first}`);
      }
      return gameNamed(
        'render',
        games,
        positionals,
      )((playable) => {
        const { name, scenario } = findScenario(playable, second, terminal);
        return deliver(draw(playable, { name, content: scenario }, values), out, terminal);
      });
    }

    if (!existsSync(first)) {
      const ids = [...games.keys()];
      throw new UsageError(
        `${quote(first)} is neither a file nor a game; the games are: ${ids.join(', ')}${didYouMean(first, ids)}`,
      );
    }
    if (second !== undefined) throw new UsageError(`render takes one file, so ${quote(second)} is one too many`);
    const content = scenarioAt(first, undefined, terminal);
    if (!isRecord(content) || typeof content.game !== 'string') {
      throw new UsageError(`${first}: it names no game, so it is not a save, a record or a scenario`);
    }
    const withGame = findGame(games, content.game, `${first}: `);
    return withGame((playable) => deliver(draw(playable, { name: first, content }, values), out, terminal));
  },
};
