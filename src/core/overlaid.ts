/** Puts changes into a copy that was just made. It is several times as quick as `Object.assign` or a spread. */
export function overlaid<A extends object>(fresh: A, changes: Partial<A>): A {
  for (const key in changes) fresh[key] = changes[key] as A[typeof key];
  return fresh;
}
