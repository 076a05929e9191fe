// A network of roads as the chains that a `Board` lists.
import { spread } from '../../hex/links.js';

/**
 * Chains that cover every link. One that ends on the edge of a board leads off it, so a chain always ends at an exit,
 * and is carried on past any other hex of the edge, if need be over road that another chain has.
 */
export function roadsOf<Hex>(
  hexes: readonly Hex[],
  beside: (hex: Hex) => readonly Hex[],
  isOnEdge: (hex: Hex) => boolean,
  isExit: (hex: Hex) => boolean,
): Hex[][] {
  const unused = new Map(hexes.map((hex) => [hex, new Set(beside(hex))]));
  const mayEnd = (hex: Hex): boolean => !isOnEdge(hex) || isExit(hex);

  function wayToEnd(start: Hex): Hex[] {
    const before = new Map<Hex, Hex>();
    const onward = (hex: Hex): readonly Hex[] => {
      for (const next of beside(hex)) if (next !== start && !before.has(next)) before.set(next, hex);
      return mayEnd(hex) ? [] : beside(hex);
    };
    const way: Hex[] = [];
    let hex = [...spread([start], onward)].find(mayEnd);
    for (; hex !== undefined && hex !== start; hex = before.get(hex)) way.unshift(hex);
    return way;
  }

  function follow(start: Hex, mustMove: boolean): Hex[] {
    const chain: Hex[] = [];
    for (let hex = start; ;) {
      const [next] = unused.get(hex) ?? [];
      const isDone = isExit(hex) && !(mustMove && chain.length === 0);
      if (next === undefined || isDone) return [...chain, ...wayToEnd(hex)];
      unused.get(hex)?.delete(next);
      unused.get(next)?.delete(hex);
      chain.push((hex = next));
    }
  }

  const chains: Hex[][] = [];
  for (const hex of hexes) {
    while (unused.get(hex)?.size) {
      const ahead = follow(hex, true);
      chains.push([...follow(hex, false).reverse(), hex, ...ahead]);
    }
  }
  return chains;
}
