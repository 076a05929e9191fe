// Which hexes a side's forces hold, and which lie in their zones, for searches.
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { Theatre } from '../theatre.js';

/** Where some forces stand. */
export interface Footprint {
  readonly hexes: readonly Hex[];
  /** As `hexes`, with `NOWHERE` for a force that has no zone. */
  readonly centres: readonly Hex[];
}

/** A cell counts the zones that reach its hex, and from this bit up the forces that stand there. */
const ONE_FORCE = 1 << 16;

/** A zone reaches the hexes that a unit could enter (3.7.1). */
export const zoneCrosses = ({ costs }: Theatre, hexside: number): boolean => costs['cross-country'][hexside] !== 0;

/** One table of the board, which is redrawn, where it differs, for whichever footprint is being read. */
export class Overlay {
  readonly cells: Int32Array;
  shown: Footprint = { hexes: [], centres: [] };

  constructor(private readonly theatre: Theatre) {
    this.cells = new Int32Array(theatre.board.size);
  }

  show(next: Footprint): void {
    const { shown } = this;
    let kept = 0;
    for (let i = 0; i < shown.hexes.length; i++) {
      const isAlike =
        kept < next.hexes.length && shown.hexes[i] === next.hexes[kept] && shown.centres[i] === next.centres[kept];
      if (!isAlike) this.draw(shown, i, -1);
      // Where the list has grown shorter, the force may have left it, and the next one have taken its place.
      if (isAlike) kept++;
      else if (shown.hexes.length - i <= next.hexes.length - kept) this.draw(next, kept++, 1);
    }
    while (kept < next.hexes.length) this.draw(next, kept++, 1);
    this.shown = next;
  }

  addZone(hex: Hex): void {
    (this.cells[hex] as number) += 1;
  }

  private draw({ hexes, centres }: Footprint, index: number, sign: number): void {
    const { cells, theatre } = this;
    const centre = centres[index] as Hex;
    (cells[hexes[index] as Hex] as number) += sign * ONE_FORCE;
    if (centre === NOWHERE) return;
    for (let hexside = centre * 6; hexside < centre * 6 + 6; hexside++) {
      if (zoneCrosses(theatre, hexside)) (cells[theatre.board.adjacency[hexside] as Hex] as number) += sign;
    }
  }
}

/** A footprint as a table. Each reading brings the overlay back to it first, so it holds however long it is kept. */
export class Presence implements Footprint {
  constructor(
    readonly hexes: readonly Hex[],
    readonly centres: readonly Hex[],
    readonly overlay: Overlay,
  ) {}

  isAbsent(hex: number): boolean {
    return this.cell(hex) === 0;
  }

  holds(hex: number): boolean {
    return this.cell(hex) >= ONE_FORCE;
  }

  /** Whoever stands there. */
  hasZoneIn(hex: number): boolean {
    return (this.cell(hex) & (ONE_FORCE - 1)) !== 0;
  }

  private cell(hex: number): number {
    const { overlay } = this;
    if (overlay.shown !== this) overlay.show(this);
    return overlay.cells[hex] ?? 0;
  }
}
