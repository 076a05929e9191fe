import { isLeft } from 'fp-ts/lib/Either.js';
import { describeProblem } from '../core/problem.js';
import { mergeResults } from '../tools/simulation/merge.js';
import { readResult } from '../tools/simulation/result.js';
import { type Command, parse } from './command.js';
import { orComplain, readJson } from './files.js';
import { report } from './report.js';
import { UsageError } from './terminal.js';

const HELP = `Usage: hexcounter merge FILE... [--json]

Joins the shards of a simulation, and prints the very result of the unsharded run. It needs every shard, once, and
names any that is missing, given twice or from another run.

  FILE    what hexcounter simulate --shard I/N --json printed
  --json  print the result as JSON`;

export const merge: Command = {
  summary: "join a simulation's shards into its result",
  help: () => HELP,
  run(args, host) {
    const { values, positionals: files } = parse('merge', args, { json: { type: 'boolean', default: false } });
    if (files.length === 0) throw new UsageError("name the shards' files; try hexcounter merge --help");
    const shards = files.map((file) => orComplain(file, readResult(readJson(file))));
    const merged = mergeResults(shards, files);
    if (isLeft(merged)) throw new UsageError(merged.left.map(describeProblem).join('; '));
    return report(merged.right, values.json, host);
  },
};
