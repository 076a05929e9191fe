// Compares the built types of each entry point with its snapshot in this folder. With --write, it replaces them.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL, URL } from 'node:url';
import ts from 'typescript';
import { asWritten, writer } from './layout.js';
import { shaper, sorted } from './shapes.js';

const { SymbolFlags } = ts;
const here = fileURLToPath(new URL('.', import.meta.url));
const root = join(here, '../..');
const LEGEND = `# Written by \`npm run api\`. A field is read-only unless it says mutable, and so is a List.
# A shape that recurs is spelt out once, and elsewhere is (as Its.first.place).
# A name that starts with _ is not exported. It is spelt out at the end of the first snapshot that needs it.`;

const entries = Object.entries(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).exports)
  .filter(([, target]) => target.import)
  .map(([path, { import: built }]) => ({ name: path.slice(2) || 'index', ...built }));
const program = ts.createProgram(
  entries.map(({ types }) => join(root, types)),
  { strict: true, types: [], module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, noErrorTruncation: true },
);
const checker = program.getTypeChecker();

const resolved = (symbol) => (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const fileOf = (symbol) => symbol.declarations?.[0]?.getSourceFile();
const isOurs = (symbol) => !program.isSourceFileFromExternalLibrary(fileOf(symbol)) && !isBuiltIn(symbol);
const isBuiltIn = (symbol) => program.isSourceFileDefaultLibrary(fileOf(symbol));
const isTopLevel = ({ declarations: [node] = [] }) =>
  node?.parent && (ts.isVariableDeclaration(node) || ts.isSourceFile(node.parent));
const isPlainAlias = (node) => ts.isTypeAliasDeclaration(node) && !node.typeParameters;

const exported = entries.flatMap((entry) => {
  const module = checker.getSymbolAtLocation(program.getSourceFile(join(root, entry.types)));
  return sorted(checker.getExportsOfModule(module), ({ name }) => name).map((alias) => {
    const symbol = resolved(alias);
    const isValue =
      Boolean(symbol.flags & SymbolFlags.Value) && !alias.declarations.some(ts.isTypeOnlyExportDeclaration);
    return { entry, name: alias.name, symbol, isValue };
  });
});
const { shapeOf, inside } = shaper(checker, (symbol) =>
  isOurs(symbol) ? exported.some((each) => each.symbol === symbol) : !isBuiltIn(symbol),
);
for (const each of exported.filter(({ symbol }) => symbol.declarations.some(isPlainAlias))) {
  each.shape = inside(checker.getDeclaredTypeOfSymbol(each.symbol));
}

const speltOut = new Set();

function snapshotOf(entry) {
  const behind = [];
  const publicName = (matches) => {
    const found = exported.find((each) => each.entry === entry && matches(each)) ?? exported.find(matches);
    return found && (found.entry === entry || found.entry === entries[0] ? '' : `${found.entry.name}.`) + found.name;
  };
  function nameOf(alias) {
    const symbol = resolved(alias);
    if (!isTopLevel(symbol)) return undefined;
    const name = publicName((each) => each.symbol === symbol);
    if (name || !isOurs(symbol)) return name ?? symbol.name;
    if (!speltOut.has(symbol)) behind.push(symbol);
    speltOut.add(symbol);
    // The bundler numbers the names that clash.
    return `_${symbol.name.replace(/\$\d+$/, '')}`;
  }
  const { write, spell } = writer(
    (symbol) => nameOf(symbol) ?? symbol.name,
    (shape) => publicName((each) => each.shape === shape),
  );

  /** What the compiler inferred is given by its shape, and what is generic as it was written. */
  function declare(node, symbol) {
    const name = nameOf(symbol);
    if (isPlainAlias(node)) return `type ${name} = ${spell(inside(checker.getDeclaredTypeOfSymbol(symbol)), name)}`;
    if (!ts.isVariableDeclaration(node)) return asWritten(node, checker, nameOf);
    if (node.type && ts.isFunctionTypeNode(node.type)) return `const ${asWritten(node, checker, nameOf)}`;
    return `const ${name}: ${write(shapeOf(checker.getTypeOfSymbol(symbol)), name)}`;
  }
  const declareAll = (symbol, isValue) =>
    symbol.declarations
      .filter((node) => isValue || !ts.isVariableDeclaration(node))
      .map((node) => (isValue || !ts.isClassDeclaration(node) ? '' : 'type of ') + declare(node, symbol))
      .join('\n');

  function describe({ name, symbol, isValue }) {
    const first = exported.find((each) => each.symbol === symbol);
    return first.entry === entry ? declareAll(symbol, isValue) : `export ${name} = ${first.entry.name}.${first.name}`;
  }

  // Types come first, so that it is they that spell out a shape, and functions that refer to it.
  const own = sorted(
    exported.filter((each) => each.entry === entry),
    ({ symbol }) => (symbol.flags & SymbolFlags.Type ? 'type' : 'value'),
  ).map(describe);
  const others = [];
  for (const symbol of behind) others.push(declareAll(symbol, !(symbol.flags & SymbolFlags.Type)));
  const blocks = [LEGEND, ...own, ...sorted(others, (text) => text.replace(/^[^_]*/, ''))];
  return `${blocks.join('\n\n').replace(/ +$/gm, '')}\n`;
}

/** The types must promise just the values that are there when the program runs. */
async function checkValues(entry) {
  const real = Object.keys(await import(pathToFileURL(join(root, entry.default))));
  const promised = exported.filter((each) => each.entry === entry && each.isValue).map(({ name }) => name);
  const odd = [...real, ...promised].filter((name) => real.includes(name) !== promised.includes(name));
  if (odd.length > 0) throw new Error(`The types and the code of ${entry.name} disagree about ${odd.join(', ')}`);
}

const snapshots = new Map(entries.map((entry) => [`${entry.name}.txt`, snapshotOf(entry)]));
const files = new Set([...snapshots.keys(), ...readdirSync(here).filter((file) => file.endsWith('.txt'))]);
await Promise.all(entries.map(checkValues));

if (process.argv.includes('--write')) {
  for (const file of files) rmSync(join(here, file), { force: true });
  for (const [file, text] of snapshots) writeFileSync(join(here, file), text);
} else {
  const differs = (file) =>
    spawnSync('diff', ['-uN', '-F', '^[a-z]', join(here, file), '-'], {
      input: snapshots.get(file) ?? '',
      stdio: ['pipe', 'inherit', 'inherit'],
    }).status !== 0;
  if ([...files].filter(differs).length > 0) {
    console.error('The public types have changed. If that is meant, run `npm run api` and note it in CHANGELOG.md.');
    process.exitCode = 1;
  } else console.log(`The types of ${exported.length} exports are as in their snapshots`);
}
