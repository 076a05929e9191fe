// What prisoners add to the game's commands, events, state and scenarios.
import { integer, listOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import { sum } from '../../../../core/lists.js';
import { Dice, Figure, Id, Label, Mark, Phase, Ref, Refs, type Sentences, Side, SIDE_NAMES } from '../../terms.js';
import { Edge } from '../set-up/terms.js';

export const QUESTIONS = ['escape', 'rearming', 'new-guard'] as const;

export const commands = {
  /** Gives a prisoner to another Guard in his Location (A20.5). */
  'transfer-prisoner': shape({ unit: Id, to: Id }),
  'abandon-prisoner': shape({ unit: Id }),
  /** Makes two half-squads of a prisoner squad or, with `other`, one squad of two half-squads or crews (A20.51). */
  'exchange-prisoners': shape({ unit: Id }, { other: Id }),
  /** Eliminates an unarmed enemy in the unit's Location (A20.4). */
  massacre: shape({ unit: Id, target: Id }),
  /** A prisoner turns on his Guard (A20.55). */
  escape: shape({ unit: Id }),
  /** Picks the unit that takes up a fallen enemy's arms (A20.551). */
  rearm: shape({ unit: Id }),
  /** Spends the rest of a moving unit's MF on looking for small arms (A20.552). */
  scrounge: shape({ unit: Id }),
};

export const events = {
  /** `side` is that of the victims, and `elr` is its rating from now on. */
  massacred: shape({ side: Side, elr: integer(0, 6) }),
  'escape-attempted': shape({ unit: Id, location: Label }),
  rearmed: shape({ unit: Ref }),
  'scrounging-declared': shape({ unit: Ref, location: Label, mf: Figure }),
  'scrounging-rolled': shape({ unit: Ref, dice: Dice }),
};

export const sentences: Sentences<typeof events> = {
  massacred: ({ side, elr }) => `Word of a Massacre reaches ${SIDE_NAMES[side]}, whose ELR is now ${elr}`,
  'escape-attempted': ({ unit, location }) => `${unit} turns on its Guard in ${location}`,
  rearmed: ({ unit }) => `${unit} is armed again`,
  'scrounging-declared': ({ unit, location, mf }) => `${unit} Scrounges for small arms in ${location} (${mf} MF)`,
  'scrounging-rolled': ({ unit, dice }) => `The Scrounging DR of ${unit} is ${sum(dice)}`,
};

/** The arms of a lost enemy of this US#, which one unarmed unit of `side` may take. Those `among` have won them. */
export const spoilFields = { side: Side, location: Label, size: integer(1, 3), among: Refs };
export const Spoil = shape(spoilFields);
export type Spoil = TypeOf<typeof Spoil>;

export const unitMarks = {
  /** It has turned on its Guard in this Close Combat Phase, and attacks before anyone else (A11.33). */
  escaping: Mark,
  /** It has failed its NTC to do so. */
  cowed: Mark,
  /** Its Guard let it go, so that to eliminate it is a Massacre (A20.53). */
  abandoned: Mark,
  /** The phases of this Player Turn in which a prisoner last changed hands, and was last exchanged. */
  passedOn: Phase,
  exchanged: Phase,
};
export const weaponMarks = {};
export const stateFields = {
  /** The sides that have suffered a Massacre (A20.4). */
  massacred: listOf(Side),
  /** The arms that wait until the attack that left them is over. */
  spoils: listOf(Spoil),
  /** The hexes that have had their Scrounging DR in this Player Turn (A20.552). */
  scrounged: listOf(text),
};
export const initial = { massacred: [], spoils: [], scrounged: [] };

const Edges = listOf(Edge, 0, 4);

export const scenarioFields = {
  /** Where a side's Guards may take prisoners off, in place of the edges that its set-up and entry give it (A20.53). */
  friendlyEdges: shape({}, { axis: Edges, allied: Edges }),
};
