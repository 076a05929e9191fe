// What a file that a user has chosen holds, and which game must check it.
import { flatMap, left, map } from 'fp-ts/lib/Either.js';
import { isRecord, oneOf, quote, shape } from '../../core/codec.js';
import { RECORD_BULK } from '../../core/limits.js';
import { type Checked, decode, parseJson, problem } from '../../core/problem.js';

/** A file of some game, not yet checked by that game. */
export interface GameFile {
  /** A `record` is for `openHistory`, a `save` for `load` or `resumeHistory`, and a `scenario` for `setup`. */
  readonly kind: 'record' | 'save' | 'scenario';
  readonly game: string;
  readonly content: object;
}

export function kindOfGameFile(json: Readonly<Record<string, unknown>>): GameFile['kind'] {
  if (json.kind === 'record' || json.kind === 'copy' || 'moves' in json) return 'record';
  return 'agenda' in json || 'scenario' in json ? 'save' : 'scenario';
}

/** Tells a record from a save and a scenario, and says which of the games with these ids it is for. */
export const readGameFile = (text: string, ids: readonly string[]): Checked<GameFile> =>
  flatMap(parseJson(text, RECORD_BULK), (content) => {
    if (!isRecord(content) || !('game' in content)) {
      const message = `expected a record, a save or a scenario, which names its game; found ${quote(content)}`;
      return left([problem('unknown-kind', '', message)]);
    }
    const named = decode(shape({ game: oneOf(Array.isArray(ids) ? (ids as readonly string[]) : []) }), {
      game: content.game,
    });
    return map(({ game }: { readonly game: string }) => ({ kind: kindOfGameFile(content), game, content }))(named);
  });
