// A user's library exports what it infers, so the compiler must find a public name for every result, and for every
// part of one. Each entry point is tried alone, in both formats, since another import could lend it the names.
// After the path of TypeScript, it takes any modules that are made with the package, to try in the same way.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const require = createRequire(import.meta.url);
const ts = require(process.argv[2]);
const { SymbolFlags, TypeFlags } = ts;

const OPTIONS = {
  strict: true,
  declaration: true,
  skipLibCheck: true,
  types: [],
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
};

const STEPS = `
declare function field<T, K extends string>(of: T, key: K): T extends unknown ? T[K & keyof T] : never;
declare function item<T>(of: T): T extends Iterable<infer Item> ? Item : never;
declare function result<T>(of: T): T extends (...given: never) => infer Result ? Result : never;`;

const host = ts.createCompilerHost(OPTIONS);
const [parse, parsed] = [host.getSourceFile, new Map()];
host.getSourceFile = (file, ...rest) => parsed.get(file) ?? parsed.set(file, parse(file, ...rest)).get(file);

function compile(file, source) {
  writeFileSync(file, source);
  parsed.delete(file);
  const program = ts.createProgram([file], OPTIONS, host);
  return { program, checker: program.getTypeChecker(), user: program.getSourceFile(file) };
}

/** One use of each type that an entry's values lead to: how a person would write it, and code that infers it. */
function usesOf({ program, checker, user }) {
  const [uses, seen] = [[], new Set()];
  const fileOf = (symbol) => symbol?.declarations?.[0]?.getSourceFile();
  const isBuiltIn = (symbol) => fileOf(symbol) && program.isSourceFileDefaultLibrary(fileOf(symbol));
  // The generic methods of io-ts and fast-check make new types without end.
  const isForeignMethod = (symbol) =>
    symbol.flags & SymbolFlags.Method && !fileOf(symbol).fileName.includes('/node_modules/hexcounter/');
  const membersOf = (type) =>
    (type.isUnion() ? type.types : [type]).filter(({ flags }) => flags & TypeFlags.StructuredType);
  const add = (type, path, code) => {
    if (seen.has(type)) return;
    seen.add(type);
    uses.push({ type, path, code });
  };

  const entry = checker.getTypeAtLocation(user.statements[0].importClause.namedBindings.name);
  for (const each of entry.getProperties()) add(checker.getTypeOfSymbol(each), each.name, `entry.${each.name}`);
  for (const [i, { type, path }] of uses.entries()) {
    for (const member of membersOf(type)) {
      for (const call of member.getCallSignatures()) add(call.getReturnType(), `${path}()`, `result(use${i})`);
      if (member.getStringIndexType()) add(member.getStringIndexType(), `${path}[key]`, `field(use${i}, String())`);
      if (member.target && (checker.isTupleType(member) || isBuiltIn(member.symbol))) {
        const held = checker.getTypeArguments(member);
        const isMap = /Map$/.test(member.symbol?.name);
        held.forEach((each, n) => add(each, `${path}[i]`, isMap ? `field(item(use${i}), '${n}')` : `item(use${i})`));
        continue;
      }
      for (const each of member.getProperties()) {
        if (isBuiltIn(each) || isForeignMethod(each) || each.name.startsWith('__@')) continue;
        add(checker.getTypeOfSymbol(each), `${path}.${each.name}`, `field(use${i}, ${JSON.stringify(each.name)})`);
      }
    }
  }
  return uses;
}

const entries = Object.entries(require('hexcounter/package.json').exports)
  .filter(([, target]) => target.import)
  .map(([path]) => `hexcounter${path.slice(1)}`)
  .concat(process.argv.slice(3));

const faults = [];
let count = 0;
for (const entry of entries) {
  const opening = `import * as entry from '${entry}';`;
  const uses = usesOf(compile(resolve('inferred.mts'), opening));
  assert(uses.length > 0, `${entry} has no values`);
  count += uses.length;
  const source = [...uses.map(({ code }, i) => `export const use${i} = ${code};`), opening, STEPS].join('\n');
  for (const ending of entry.startsWith('.') ? ['mts'] : ['mts', 'cts']) {
    const { program, user } = compile(resolve(`inferred.${ending}`), source);
    for (const { start, messageText } of [
      ...program.getSemanticDiagnostics(user),
      ...program.getDeclarationDiagnostics(user),
    ]) {
      const { path } = uses[user.getLineAndCharacterOfPosition(start).line] ?? {};
      faults.push(`${entry} (.${ending}), ${path}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
    }
  }
}
assert(faults.length === 0, `Export these types, or see LENDERS in tsup.config.ts:\n${faults.join('\n')}`);
console.log(`A user's declarations can name the ${count} types that the ${entries.length} entry points lead to`);
