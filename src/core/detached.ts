// What a game hands out belongs to the caller, who may sort or edit it. So it shares nothing with a state or a cache.

/** A deep copy of plain data. */
export function detached<A>(data: A): A {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) {
    const items = data.slice() as unknown[];
    for (let i = 0; i < items.length; i++) if (typeof items[i] === 'object') items[i] = detached(items[i]);
    return items as A;
  }
  const copy: A = { ...data };
  for (const key in copy) {
    const part = copy[key];
    if (typeof part === 'object' && part !== null) copy[key] = detached(part);
  }
  return copy;
}

/** As `detached`, for a record that was made for the caller and so needs only its parts copied. */
export function withPartsDetached<A extends object>(record: A): A {
  try {
    for (const key in record) {
      const part = record[key];
      if (typeof part === 'object' && part !== null) record[key] = detached(part);
    }
    return record;
  } catch {
    // It is frozen, which is too rare to ask beforehand.
    return detached(record);
  }
}
