// A history from a bundled scenario or from a user's file.
import type { Checked, GameTypes } from 'hexcounter';
import { beginHistory, type History, openHistory, readGameFile, resumeHistory } from 'hexcounter/tools';
import { GAMES, loadGame } from '../games.js';
import type { Opening } from '../messages.js';

export async function open({ source, options }: Opening): Promise<Checked<History<GameTypes>>> {
  const chosen = options as GameTypes['options'];
  if ('game' in source) {
    const game = await loadGame(source.game);
    return beginHistory(game, game.scenarios[source.scenario] ?? {}, chosen);
  }
  const file = readGameFile(source.file, Object.keys(GAMES));
  if (file._tag === 'Left') return file;
  const game = await loadGame(file.right.game);
  switch (file.right.kind) {
    case 'record':
      return openHistory(game, source.file);
    case 'save':
      return resumeHistory(game, source.file);
    case 'scenario':
      return beginHistory(game, file.right.content, chosen);
  }
}
