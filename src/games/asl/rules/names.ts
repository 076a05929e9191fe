/** The ids or the handles of a list of units, and where each stands in it. */
export class Names {
  readonly names: (string | undefined)[] = [];
  /** Worked out by `survey` when it is wanted. */
  positions: Map<string, number> | undefined = undefined;

  survey(): Map<string, number> {
    const positions = new Map<string, number>();
    for (let i = 0; i < this.names.length; i++) {
      const name = this.names[i];
      if (name !== undefined) positions.set(name, i);
    }
    return (this.positions = positions);
  }

  /** A name that stands twice, as when units close up over a gap or swap handles, calls for a fresh survey. */
  rename(i: number, name: string | undefined): void {
    const { names, positions } = this;
    const former = names[i];
    names[i] = name;
    if (!positions) return;
    if ((name !== undefined && positions.has(name)) || (former !== undefined && names.includes(former))) {
      this.positions = undefined;
      return;
    }
    if (former !== undefined) positions.delete(former);
    if (name !== undefined) positions.set(name, i);
  }
}
