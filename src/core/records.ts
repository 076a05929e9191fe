// Changing a copy of a record, in the ways that Node 20 runs quickly.

/** A record that is still being filled in. */
export type Draft<A> = { -readonly [Key in keyof A]: A[Key] };

export const draftOf = <A extends object>(record: A): Draft<A> => Object.assign({}, record);

/** Puts changes into a copy that was just made. It is several times as quick as `Object.assign` or a spread. */
export function overlaid<A extends object>(fresh: A, changes: Partial<A>): A {
  for (const key in changes) fresh[key] = changes[key] as A[typeof key];
  return fresh;
}

/** `{ ...record, [name]: value }`, which Node 20 leaves to its runtime. */
export function withField<R extends object, Name extends keyof R>(record: R, name: Name, value: R[Name]): R {
  const copy = { ...record };
  copy[name] = value;
  return copy;
}
