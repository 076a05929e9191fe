// A codec and the type that is derived from it have one name and one comment. TypeDoc takes them for two things.
import { Converter, ReflectionKind, TypeScript, UnionType } from 'typedoc';

const { Variable, TypeAlias } = ReflectionKind;

/** The statements that declare a codec and a type of this symbol's name; `undefined` unless there are both. */
function pairOf({ name, declarations: [declaration] = [] }) {
  const statements = declaration?.getSourceFile().statements ?? [];
  const codec = statements.find((each) => each.declarationList?.declarations[0].name.text === name);
  const type = statements.find((each) => TypeScript.isTypeAliasDeclaration(each) && each.name.text === name);
  return type && (codec ?? declaration.symbol.valueDeclaration) && { codec, type };
}

/** A derived type forgets its name, so every signature would spell out the whole of a state. This links to it instead. */
function linkDerivedTypes(converter) {
  const names = new Map();
  const holdsObjects = (type) => [type.types ?? type].flat().some(({ flags }) => flags & TypeScript.TypeFlags.Object);

  converter.on(Converter.EVENT_BEGIN, ({ programs: [program] }) => {
    const checker = program.getTypeChecker();
    const entries = converter.application.options.getValue('entryPoints').map((file) => program.getSourceFile(file));
    for (const alias of entries.flatMap((entry) => checker.getExportsOfModule(checker.getSymbolAtLocation(entry)))) {
      const symbol = checker.getAliasedSymbol(alias);
      const type = pairOf(symbol) && checker.getDeclaredTypeOfSymbol(symbol);
      if (!type || !holdsObjects(type)) continue;
      // The codec's own type is the same but for its name, and is the one that other codecs hold.
      const accepted = checker.getTypeOfSymbol(symbol).getProperty('_A');
      const twins = accepted ? [type, checker.getTypeOfSymbol(accepted)] : [type];
      for (const each of twins) names.set(each, { symbol, name: alias.name });
    }
  });

  const convert = converter.convertType.bind(converter);
  converter.convertType = (context, type, ...rest) => {
    // A union that keeps its name would be defined, on its own page, as itself.
    if (type?.isUnion?.() && type.aliasSymbol?.name === context.scope.name && context.scope.kindOf(TypeAlias)) {
      return new UnionType(type.types.map((member) => convert(context, member)));
    }
    const { symbol, name } = names.get(type) ?? {};
    const isItsOwnPage = context.scope.name === name;
    return symbol && !isItsOwnPage
      ? context.createSymbolReference(symbol, context, name)
      : convert(context, type, ...rest);
  };
}

export function load({ converter }) {
  linkDerivedTypes(converter);
  const withheldCodecs = [];

  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    const symbol = reflection.kindOf([Variable, TypeAlias]) && context.getSymbolFromReflection(reflection);
    const pair = symbol && pairOf(symbol);
    if (!pair) return;
    for (const node of [pair.codec, pair.type]) reflection.comment ??= node && context.getNodeComment(node, false);

    // Under `export type`, the codec comes first as an alias of its own. Drop that, and spell out the type instead.
    if (reflection.kindOf(Variable)) return;
    const twin = reflection.parent.children.find((each) => each !== reflection && each.name === reflection.name);
    if (!twin && symbol.valueDeclaration) withheldCodecs.push(reflection);
    else if (!twin?.kindOf(Variable)) reflection.comment?.modifierTags.add('@useDeclaredType');
  });

  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const reflection of withheldCodecs.splice(0)) project.removeReflection(reflection);
  });
}
