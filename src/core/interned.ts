/** Longer text is prose or a row of a map, which nothing compares. */
const LONGEST_NAME = 40;

/**
 * The JavaScript engine's one copy of a name, as it keeps for the keys of objects. Two such are compared by address
 * alone, and a single other string slows every comparison that meets it.
 */
export function interned<Name extends string>(name: Name): Name {
  if (name.length > LONGEST_NAME) return name;
  // A number is no name as a key, but JSON gives any short string as the one copy.
  if (/^\d+$/.test(name)) return JSON.parse(`"${name}"`) as Name;
  // Plain objects share a table of their first keys. Were it filled with names, they would be slow in the whole program.
  return Object.keys({ __proto__: null, [name]: 0 })[0] as Name;
}
