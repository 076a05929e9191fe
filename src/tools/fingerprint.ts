// Short keys for telling equal states apart from different ones, without writing each out in full.
import { agendaOf } from '../core/agenda.js';
import { isRecord } from '../core/codec.js';
import type { BaseState } from '../core/contract.js';

/** Below this depth a value is written out. Above it, the parts that states share are read only once. */
const SHARED_DEPTH = 3;

/** The answers that a waiting step has had, with those of each pool of like dice in a fixed order. */
function answersOf(state: BaseState): string[][] {
  const runs: { pool?: string; keys: Set<string>; values: string[] }[] = [];
  for (const { key, answer, pool } of agendaOf(state).answers) {
    const value = answer.type === 'roll' ? answer.dice.join() : answer.value;
    const last = runs.at(-1);
    if (pool !== undefined && last?.pool === pool && !last.keys.has(key)) {
      last.keys.add(key);
      last.values.push(value);
    } else runs.push({ pool, keys: new Set([key]), values: [value] });
  }
  return runs.map(({ pool, keys, values }) => [pool ?? [...keys].join(), ...values.sort()]);
}

/** Gives equal keys to states of one game that will play on alike. Keys from different calls do not compare. */
export function fingerprints(): (state: BaseState) => string {
  const numbers = new Map<string, number>();
  const known = new WeakMap<object, number>();

  function numberOf(value: unknown, depth: number): number {
    const isShared = typeof value === 'object' && value !== null;
    const seen = isShared ? known.get(value) : undefined;
    if (seen !== undefined) return seen;
    const inner = (part: unknown): number => numberOf(part, depth + 1);
    const written =
      !isShared || depth >= SHARED_DEPTH
        ? JSON.stringify(value)
        : isRecord(value)
          ? `{${Object.entries(value)
              .map(([key, part]) => `${key}:${inner(part)}`)
              .join()}`
          : `[${(value as unknown[]).map(inner).join()}`;
    const number = numbers.get(written) ?? numbers.set(written, numbers.size).size - 1;
    if (isShared) known.set(value, number);
    return number;
  }

  return (state) => {
    const { scenario, dice, agenda, ...position } = state;
    const { tasks, awaiting, remainder } = agendaOf(state);
    const parts = [...Object.values(position), ...tasks].map((part) => numberOf(part, 1));
    return JSON.stringify([parts, awaiting?.rule, awaiting?.subject, remainder, answersOf(state)]);
  };
}
