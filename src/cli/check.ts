import { counted } from '../core/lists.js';
import { describeProblem } from '../core/problem.js';
import type { FileProblem } from '../import/files.js';
import { LIMITS } from '../import/limits.js';
import { type Command, parse } from './command.js';
import { inspect, type Inspection } from './inspect.js';
import { oneLine, STATUS, UsageError } from './terminal.js';

const HELP = `Usage: hexcounter check FILE... [--json]

Lists every problem in a file, each with its row or path. The exit status is 1 if there are any.

  FILE    a scenario or its folder, a save, a record, a Tiled map or a VASL board. Its content tells which
  --json  print the findings as JSON`;

const OPTIONS = { json: { type: 'boolean', default: false } } as const;

const line = (each: FileProblem): string => `${each.file}: ${describeProblem(each)}`;

function report(file: string, { kind, problems, notes }: Inspection): string[] {
  const shown = problems.length > LIMITS.problems ? `, of which these are the first ${LIMITS.problems}` : '';
  const verdict = problems.length > 0 ? counted(problems.length, 'problem') + shown : `${kind}, with no problems`;
  return [
    ...problems.slice(0, LIMITS.problems).map(line),
    ...notes.map((note) => `note: ${line(note)}`),
    `${file}: ${verdict}`,
  ].map(oneLine);
}

export const check: Command = {
  summary: 'list every problem in a scenario, a save, a record, a map or a board',
  help: () => HELP,
  run(args, { games, terminal }) {
    const { values, positionals: files } = parse('check', args, OPTIONS);
    if (files.length === 0) throw new UsageError('name a file or a folder; try hexcounter check --help');
    const found = files.map((file) => ({ file, ...inspect(file, games) }));
    const lines = values.json ? [JSON.stringify(found, null, 2)] : found.flatMap((each) => report(each.file, each));
    for (const each of lines) terminal.print(each);
    return found.some(({ problems }) => problems.length > 0) ? STATUS.fault : STATUS.fine;
  },
};
