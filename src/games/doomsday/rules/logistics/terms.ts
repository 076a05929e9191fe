// What the weather, communications, reinforcement and supply phases add to the game's commands, events and state.
import { forEach, integer, listOf, oneOf, shape, text } from '../../../../core/codec.js';
import { counted, EMPTY, inWords, signed } from '../../../../core/lists.js';
import type { Sentences } from '../../../../core/sections.js';
import {
  Base,
  Count,
  Die,
  Figure,
  Id,
  Ids,
  Label,
  Mark,
  Nation,
  NONE_LEFT,
  Side,
  SIDE_NAMES,
  SIDES,
  Slot,
  Weather,
} from '../../terms.js';
import { Fieldwork, REFUGEE_MARKERS } from '../../tracks.js';

export const QUESTIONS = [
  'air-resupply',
  'arrival-source',
  'ace',
  'refit',
  'reforger-division',
  'rebuilding',
  'rebuilding-hq',
  'cadre-transfer',
  'airfield-repair',
  'supply',
  'fieldworks',
  'refugees',
] as const;

/** The SNAFU markers that supply takes off (9.2). */
export const SHORTAGES = ['low-fuel', 'low-ammo', 'no-fuel', 'no-ammo'] as const;
export const FIELDWORKS = ['dug-in', 'entrenched'] as const;
export const FieldworkKind = oneOf(FIELDWORKS);

export const commands = {
  /** Rolls transport support to spare a unit its Out of Contact marker (16.1.1). */
  'resupply-by-air': shape({ unit: Id }),
  /** The source at which a delayed reinforcement or a displaced HQ comes in (15.1.1, 12.3). */
  arrive: shape({ hex: Label }),
  'assign-ace': shape({ aircraft: Id }),
  /** The equipment that gets one level of a scheduled refit (13.2.1). */
  refit: shape({ slot: Slot }),
  /** The division that the Reforger transport has brought (15.1.2). */
  'land-division': shape({ division: text }),
  /** 15.2. With `reduced`, a Warsaw Pact division comes back 2 below its size. Without `hq`, that is asked next. */
  rebuild: shape({ unit: Id }, { reduced: Mark, hq: Id }),
  /** The unit takes one size from its cadre (12.2.1). */
  'transfer-size': shape({ unit: Id }),
  /** The unit takes one level of the equipment in `slot`. `from` is needed only if the cadre has that model twice. */
  'transfer-equipment': shape({ unit: Id, slot: Slot }, { from: Slot }),
  /** One attempt on one damaged airfield, by this nation's engineers (16.4.1). */
  'repair-airfield': shape({ base: Base, nation: Nation }),

  /** This, the next four and `refresh-hq` are the rows of 9.2. */
  'clear-refugees': shape({}),
  'improve-infrastructure': shape({}),
  /** Without `unit`, that is asked next. */
  fortify: shape({ kind: FieldworkKind }, { unit: Id }),
  'restore-sam': shape({}),
  'end-shortage': shape({ unit: Id, snafu: oneOf(SHORTAGES) }),
  /** Each point given to the Warsaw Pact saves the infrastructure that two refugee markers would cost (9.2). */
  'concede-for-refugees': shape({ points: integer(1, REFUGEE_MARKERS / 2) }),
};

export const events = {
  'weather-rolled': shape({ die: Die, modifier: Figure, weather: Weather }),
  /** Their hex is barred, so they come in the next turn, elsewhere. */
  'arrival-delayed': shape({ ids: Ids, hex: Label }),
  /** An enemy unit has entered a hex where the side's reinforcements are yet to arrive, or a POMCUS site. */
  'arrival-hex-overrun': shape({ side: Side, hex: Label }),
  'ace-arrived': shape({ side: Side }),
  'fieldworks-built': Fieldwork,
  'sam-restored': shape({ side: Side, ready: Count }),
  'refugees-cleared': shape({ waiting: Count }),
};

export const sentences: Sentences<typeof events> = {
  'weather-rolled': ({ die, modifier, weather }) =>
    `The weather roll is ${die}${modifier === 0 ? '' : ` ${signed(modifier)}`}: ${weather}`,
  'arrival-delayed': ({ ids, hex }) => `${inWords(ids)} cannot arrive in ${hex}, and must wait for the next turn`,
  'arrival-hex-overrun': ({ side, hex }) => `${hex} is overrun before the reinforcements of ${SIDE_NAMES[side]} arrive`,
  'ace-arrived': ({ side }) => `An ace joins ${SIDE_NAMES[side]}`,
  'fieldworks-built': ({ side, hex, kind }) =>
    `${SIDE_NAMES[side]} ${kind === 'dug-in' ? 'digs in' : 'entrenches'} in ${hex}`,
  'sam-restored': ({ side, ready }) => `${SIDE_NAMES[side]} restores a SAM marker, and has ${ready} ready`,
  'refugees-cleared': ({ waiting }) => `NATO clears the roads: ${counted(waiting, 'refugee marker')} left in the box`,
};

export const stateFields = {
  /** The reinforcements that were barred from `hex`. Territorials will join their `fallback` HQ (15.1.1, 15.1.4). */
  delayed: listOf(shape({ id: Id, hex: Label }, { fallback: Id })),
  /** The arrival hexes and POMCUS sites that `side` has lost for good (15.1.1, 15.1.2). */
  lostSites: listOf(shape({ side: Side, hex: Label })),
  /** The HQs that have been displaced off the map, each with its artillery loss, if any (12.3, 13.2.3). */
  artilleryAway: listOf(shape({ id: Id, loss: integer(0, NONE_LEFT) })),
  /** The aces that have arrived and have no aircraft yet (13.3.3). */
  aces: forEach(SIDES, Count),
};

export const initial = { delayed: EMPTY, lostSites: EMPTY, artilleryAway: EMPTY, aces: { pact: 0, nato: 0 } };
