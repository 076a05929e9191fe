// A large game keeps each section's commands, events and state beside that section's code, and gathers them here.

/** How each of a section's events reads. */
export type Sentences<Events extends Readonly<Record<string, { readonly _A: unknown }>>> = {
  readonly [Type in keyof Events]: (event: Events[Type]['_A']) => string;
};

type Joined<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** One part of every section, as a single record. Two sections may not use the same name. */
export function gather<Section extends Readonly<Record<Part, object>>, Part extends string>(
  sections: readonly Section[],
  part: Part,
): Joined<Section[Part]> {
  const all: Record<string, unknown> = {};
  for (const [name, value] of sections.flatMap((section) => Object.entries<unknown>(section[part] as never))) {
    if (name in all) throw new Error(`two sections have ${name} among their ${part}`);
    all[name] = value;
  }
  return all as Joined<Section[Part]>;
}
