import { type Part, quote } from '../core/codec.js';
import { schemaDocument } from '../core/schema.js';
import { Scenario as asl } from '../games/asl/scenario.js';
import { Scenario as assault } from '../games/assault/scenario.js';
import { Scenario as barbarossa } from '../games/barbarossa/scenario.js';
import { Scenario as doomsday } from '../games/doomsday/scenario.js';
import { type Command, findGame, parse } from './command.js';
import { STATUS, UsageError } from './terminal.js';

const CODECS = new Map<string, Part>(Object.entries({ barbarossa, assault, asl, doomsday }));

const HELP = `Usage: hexcounter schema GAME

Prints the JSON Schema (draft-07) of a game's scenario. An editor uses it to complete names and to mark slips as you
type, once the scenario has "$schema" with the schema's path. The package has each one in dist/schemas too.

  GAME  ${[...CODECS.keys()].join(', ')}`;

export const schema: Command = {
  summary: "print the JSON Schema of a game's scenario, for an editor",
  help: () => HELP,
  run(args, { games, terminal }) {
    const [name, extra] = parse('schema', args, {}).positionals;
    const id = findGame(games, name)(({ game }) => game.id);
    if (extra !== undefined) throw new UsageError(`schema takes one game, so ${quote(extra)} is one too many`);
    const codec = CODECS.get(id);
    if (!codec) throw new UsageError(`${id} has no schema`);
    terminal.print(JSON.stringify(schemaDocument(`A scenario of hexcounter/${id}`, codec), null, 2));
    return STATUS.fine;
  },
};
