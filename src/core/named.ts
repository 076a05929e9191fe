// A type that is read off a codec or a table has no name of its own, so the compiler spells it out in every message and
// every declaration, and refuses those that grow too long. An alias of one of these is the same type, and keeps its name.

export type Named<Fields extends object> = Pick<Fields, keyof Fields>;

export type NamedUnion<Members> = Members extends unknown ? Members : never;
