// A codec and the type that is derived from it have one name and one comment. TypeDoc takes them for two things.
import { Converter, ReflectionKind, TypeScript } from 'typedoc';

const { Variable, TypeAlias } = ReflectionKind;

/** The statements that declare a codec and a type of this symbol's name; `undefined` unless there are both. */
function pairOf({ name, declarations: [declaration] = [] }) {
  const statements = declaration?.getSourceFile().statements ?? [];
  const codec = statements.find((each) => each.declarationList?.declarations[0].name.text === name);
  const type = statements.find((each) => TypeScript.isTypeAliasDeclaration(each) && each.name.text === name);
  return type && (codec ?? declaration.symbol.valueDeclaration) && { codec, type };
}

export function load({ converter }) {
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
