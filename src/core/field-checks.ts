type Test = (value: unknown) => boolean;
type Tests = Readonly<Record<string, { readonly is: Test }>>;

/** The quick test of an object's fields. Every command comes through it. */
export class FieldChecks {
  /** The required ones first. */
  private readonly keys: readonly string[];
  private readonly tests: readonly Test[];
  private readonly places: ReadonlyMap<string, number>;
  private readonly needed: number;

  constructor(required: Tests, optional: Tests) {
    const fields = new Map([...Object.entries(required), ...Object.entries(optional)]);
    this.keys = [...fields.keys()];
    this.tests = [...fields.values()].map(({ is }) => is);
    this.places = new Map(this.keys.map((key, place) => [key, place]));
    this.needed = Object.keys(required).length;
  }

  passes(record: Readonly<Record<string, unknown>>): boolean {
    const { keys, tests, needed } = this;
    let met = 0;
    let next = 0;
    for (const key in record) {
      // Fields mostly come in the order of their declaration.
      const place = next < keys.length && keys[next] === key ? next : this.places.get(key);
      if (place === undefined) return false;
      next = place + 1;
      const field = record[key];
      if (field === undefined) continue;
      if (!(tests[place] as Test)(field)) return false;
      if (place < needed) met++;
    }
    return met === needed;
  }
}
