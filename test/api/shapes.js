// A type as a tree in which equal parts are one object, however often the build has spelt them out.
import ts from 'typescript';

const { TypeFlags, ObjectFlags, SymbolFlags } = ts;

const isReadonly = (property) =>
  ts.getCheckFlags(property) & ts.CheckFlags.Readonly ||
  (!(ts.getCheckFlags(property) & ts.CheckFlags.Mapped) &&
    property.declarations?.some((each) => ts.getCombinedModifierFlags(each) & ts.ModifierFlags.Readonly));

const inOrder = new Intl.Collator('en', { numeric: true }).compare;
export const sorted = (items, keyOf) => items.toSorted((one, other) => inOrder(keyOf(one), keyOf(other)));

/** The `type` or `kind` that tells a member of a union from the others. */
export const tagOf = ({ labels, parts }) => parts[labels.findIndex((label) => /^(type|kind): $/.test(label))]?.text;

/**
 * A shape has a `form`, and `parts` that each follow one of its `labels`. `isNamed` says which aliases to leave
 * unopened, as interfaces always are.
 */
export function shaper(checker, isNamed) {
  const [byKey, byType, symbols, open] = [new Map(), new Map(), new Map(), new Set()];

  function make(form, { text = '', symbol, parts = [], labels = [] }) {
    if (symbol && !symbols.has(symbol)) symbols.set(symbol, symbols.size);
    const key = JSON.stringify([form, text, symbols.get(symbol), labels, parts.map(({ id }) => id)]);
    const outline = [text, symbol?.name ?? '', ...labels, ...parts.map((part) => part.outline)].join(' ').trim();
    if (!byKey.has(key))
      byKey.set(key, { id: byKey.size, form, text, symbol, parts, labels, outline: outline.slice(0, 400) });
    return byKey.get(key);
  }

  function either(types) {
    const shapes = [...new Set(types.map(shapeOf))];
    const flags = shapes.filter(({ text }) => text === 'true' || text === 'false');
    const members = flags.length < 2 ? shapes : [...shapes.filter((it) => !flags.includes(it)), word('boolean')];
    if (members.length < 2) return members[0] ?? word('undefined');
    return make('union', { parts: sorted(members, (member) => `${tagOf(member) ?? ''} ${member.outline}`) });
  }

  const word = (text) => make('word', { text });
  const named = (symbol, given = []) => make('named', { symbol, parts: given.map(shapeOf) });

  function field(symbol, isOptional) {
    const type = checker.getTypeOfSymbol(symbol);
    if (!isOptional || !type.isUnion()) return shapeOf(type);
    return either(type.types.filter(({ flags }) => !(flags & TypeFlags.Undefined)));
  }

  function callable(signature) {
    const { parameters, typeParameters = [] } = signature;
    const isOptional = ({ valueDeclaration }) => Boolean(valueDeclaration.questionToken);
    const label = (it) => `${it.valueDeclaration.dotDotDotToken ? '...' : ''}${it.name}${isOptional(it) ? '?' : ''}: `;
    const bound = (it) =>
      `${it.symbol.name} extends ${checker.typeToString(it.getConstraint() ?? checker.getUnknownType())}`;
    return make('function', {
      text: typeParameters.length > 0 ? `<${typeParameters.map(bound).join(', ')}>` : '',
      labels: parameters.map(label),
      parts: [...parameters.map((it) => field(it, isOptional(it))), shapeOf(signature.getReturnType())],
    });
  }

  function record(type) {
    const mutable = (isFixed) => (isFixed ? '' : 'mutable ');
    const fields = sorted(type.getProperties(), ({ name }) => (name === 'type' ? '' : name)).map((property) => {
      const isOptional = property.flags & SymbolFlags.Optional;
      const name = property.name.replace(/^__@(\w+).*/, '[$1]');
      return [`${mutable(isReadonly(property))}${name}${isOptional ? '?' : ''}: `, field(property, isOptional)];
    });
    const indexes = checker
      .getIndexInfosOfType(type)
      .map((it) => [`${mutable(it.isReadonly)}[${checker.typeToString(it.keyType)}]: `, shapeOf(it.type)]);
    const calls = type.getCallSignatures().map((signature) => ['', callable(signature)]);
    const members = [...fields, ...indexes, ...calls];
    if (members.length === 1 && calls.length === 1) return calls[0][1];
    return make('object', { labels: members.map(([label]) => label), parts: members.map(([, shape]) => shape) });
  }

  /** Opens a type even if it has a name. */
  function inside(type) {
    if (type.isUnion()) return either(type.types);
    if (type.isIntersection())
      return make('intersection', { parts: sorted(type.types.map(shapeOf), ({ outline }) => outline) });
    if (!(type.flags & TypeFlags.Object)) return word(checker.typeToString(type));
    if (!(type.objectFlags & (ObjectFlags.Reference | ObjectFlags.ClassOrInterface))) return record(type);
    const given = type.target ? checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length ?? 0) : [];
    if (checker.isTupleType(type))
      return make('tuple', {
        text: type.target.readonly ? '' : 'mutable ',
        labels: type.target.elementFlags.map((flags) => (flags & ts.ElementFlags.Variable ? '...' : '')),
        parts: given.map(shapeOf),
      });
    if (type.symbol.name === 'ReadonlyArray') return make('list', { parts: given.map(shapeOf) });
    return named(type.symbol, given);
  }

  function shapeOf(type) {
    const { aliasSymbol, aliasTypeArguments } = type;
    if (aliasSymbol && (isNamed(aliasSymbol) || open.has(type))) return named(aliasSymbol, aliasTypeArguments);
    if (open.has(type)) return word('(itself)');
    if (!byType.has(type)) {
      open.add(type);
      byType.set(type, inside(type));
      open.delete(type);
    }
    return byType.get(type);
  }

  return { shapeOf, inside };
}
