// All that the table knows at one moment. It comes from one view, by way of a state imagined from it.
import type { Decision, Face, GameTypes, PlacedFace, Preview, Scene } from 'hexcounter';
import type { Command, Position } from '../messages.js';
import type { Setting } from './setting.js';

/** Counters and hexes to draw the eye to. */
export interface Concern {
  readonly units: readonly string[];
  readonly hexes: readonly string[];
}

/** Something that one click can do. */
export interface Choice {
  readonly label: string;
  readonly commands: readonly Command[];
  readonly concern: Concern;
  readonly preview: () => Preview<GameTypes> | undefined;
}

export class Knowledge {
  readonly side: string;
  /** The viewer's own. */
  readonly decision: Decision<GameTypes> | undefined;
  /** Every legal command. */
  readonly listed: readonly Choice[];
  private readonly faces: ReadonlyMap<string, Face | PlacedFace>;
  private byHex: ReadonlyMap<string, readonly Choice[]> | undefined;

  constructor(
    readonly setting: Setting,
    readonly position: Position,
    readonly state: GameTypes['state'],
    readonly scene: Scene,
  ) {
    const { game } = setting;
    this.side = position.viewer;
    this.listed = game.legal(state, this.side).map((command) => this.choiceOf(command));
    const faces = [...scene.trays.flatMap(({ counters }) => counters), ...scene.counters];
    this.faces = new Map(
      faces.flatMap((face) => [face.id, face.alias ?? face.id].map((name) => [name, face] as const)),
    );
    const decision = game.pending(state).find(({ side }) => side === this.side);
    // A decision is public, so it names even the viewer's own concealed counters by their aliases.
    this.decision = decision && { ...decision, units: decision.units.map((name) => this.face(name)?.id ?? name) };
  }

  choiceOf(command: Command): Choice {
    const { game } = this.setting;
    return {
      label: game.label(this.state, command),
      commands: [command],
      concern: game.concerns(this.state, command),
      preview: () => {
        const preview = game.preview(this.state, command);
        return preview._tag === 'Right' ? preview.right : undefined;
      },
    };
  }

  /** The legal commands that concern a printed hex, or a counter in it. */
  listedIn(hex: string): readonly Choice[] {
    if (!this.byHex) {
      const byHex = (this.byHex = new Map<string, Choice[]>());
      for (const choice of this.listed)
        for (const each of this.hexesOf(choice.concern)) byHex.set(each, [...(byHex.get(each) ?? []), choice]);
    }
    return this.byHex.get(hex) ?? [];
  }

  face(id: string): Face | undefined {
    return this.faces.get(id);
  }

  /** Whether a counter is not the opponent's. */
  isOwn(id: string): boolean {
    const side = this.faces.get(id)?.side;
    return side === this.side || side === null;
  }

  /** Where a counter is, as its game names the place; nothing for one in a tray. */
  placeOf(id: string): string | undefined {
    const face = this.faces.get(id);
    return face && 'hex' in face ? face.hex : undefined;
  }

  /** From the top down. */
  stackIn(hex: string): PlacedFace[] {
    return this.scene.counters.filter((face) => this.setting.hexOf(face.hex)?.hex === hex).reverse();
  }

  /** The printed hexes that something concerns, and those in which its counters stand. */
  hexesOf({ units, hexes }: Concern): string[] {
    const labels = [...hexes, ...units.flatMap((id) => this.placeOf(id) ?? [])];
    return [...new Set(labels.flatMap((label) => this.setting.hexOf(label)?.hex ?? []))];
  }
}
