// What a click on the map would mean. The hover card and the click both ask here, so they cannot disagree.
import type { Refusal } from 'hexcounter';
import type { Command } from '../messages.js';
import type { Choice, Concern, Knowledge } from './knowledge.js';

/** A hex, and the counter in it that is under the pointer. */
export interface Target {
  readonly hex: string;
  readonly unit?: string;
}

export interface Meaning {
  /** The likeliest first. */
  readonly choices: readonly Choice[];
  /** A counter of the player's own, which he may mean to pick. */
  readonly pick?: string;
  /** Why there is no choice. */
  readonly refusal?: Refusal;
}

export const isAbout = ({ concern }: Choice, units: readonly string[]): boolean =>
  units.some((id) => concern.units.includes(id));

/** With counters picked, the commands of the player's other counters are not. */
export const isOpenTo = (known: Knowledge, choice: Choice, picked: readonly string[]): boolean =>
  picked.length === 0 || isAbout(choice, picked) || !choice.concern.units.some((id) => known.isOwn(id));

/** The legal commands that concern a hex or what stands in it. */
export const listedAt = (known: Knowledge, picked: readonly string[], hex: string): Choice[] =>
  known.listedIn(hex).filter((choice) => isOpenTo(known, choice, picked));

/** The picked counters, or else those of the player's own that the decision is about. */
export const actorsOf = (known: Knowledge, picked: readonly string[]): readonly string[] =>
  picked.length > 0 ? picked : (known.decision?.units.filter((id) => known.isOwn(id)) ?? []);

function aimAt(known: Knowledge, picked: readonly string[], hex: string): Meaning {
  const { game } = known.setting;
  const plans = game.plans(known.state, known.side, picked, hex);
  if (plans._tag === 'Left') return { choices: [], refusal: plans.left };
  const concernOf = (commands: readonly Command[]): Concern => ({
    units: [...picked, ...commands.flatMap((command) => game.concerns(known.state, command).units)],
    hexes: [hex],
  });
  return {
    choices: plans.right.map(({ label, commands, preview }) => ({
      label,
      commands,
      concern: concernOf(commands),
      preview: () => preview,
    })),
  };
}

export function meaningOf(known: Knowledge, picked: readonly string[], { hex, unit }: Target): Meaning {
  const pick = unit !== undefined && known.isOwn(unit) ? unit : undefined;
  if (!known.decision) return { choices: [], pick };
  const isAtHome = known.hexesOf({ units: picked, hexes: [] }).includes(hex);
  if (pick !== undefined && (picked.length === 0 || isAtHome)) return { choices: [], pick };
  const aimed = aimAt(known, picked, hex);
  if (aimed.choices.length > 0) return { ...aimed, pick };
  const choices = listedAt(known, picked, hex);
  if (choices.length > 0 || pick !== undefined) return { choices, pick };
  return picked.length > 0 || known.decision.units.length > 0 ? aimed : { choices };
}
