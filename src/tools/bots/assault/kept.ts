export function kept<Key, Value>(cache: Map<Key, Value>, key: Key, derive: () => Value): Value {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = derive()));
  return value;
}
