// What the Rout Phase adds to the game's commands, events and state.
import { listOf, nullable, oneOf, shape, type TypeOf } from '../../../../core/codec.js';
import { inWords } from '../../../../core/lists.js';
import { Figure, Id, Label, Mark, Ref, Refs, type Sentences, Side, SIDE_NAMES } from '../../terms.js';

export const QUESTIONS = ['voluntary-break', 'rout', 'rout-on', 'rout-watch', 'surrender'] as const;

const LONGEST_PATH = 24;
const Labels = listOf(Label, 0, LONGEST_PATH);

export const commands = {
  /** A voluntary break (A10.41). */
  break: shape({ unit: Id }),
  /** Starts a rout or goes on with one. If the unit could then go farther but need not, `pass` stops it. */
  rout: shape(
    { unit: Id, path: listOf(Label, 1, LONGEST_PATH) },
    {
      /** The destination that it declares (A10.51). Left out, it is one that fits the path. */
      to: Label,
      lowCrawl: Mark,
      /** The unbroken leaders who go along (A10.711). */
      leaders: listOf(Id, 0, 24),
      /** The weapons that it takes, where A10.4 leaves a choice. */
      keep: listOf(Id, 0, 24),
      /** The Locations of the path that it enters without their cover: past the shellholes, or by the road. */
      bare: Labels,
      /** The Locations of the path in which it enters the foxholes. A path of just its own Location needs this. */
      foxholes: Labels,
    },
  ),
  /** Takes one of the units that are surrendering. With `deploy`, the guard then splits in two (A20.5). */
  'accept-surrender': shape({ unit: Id, guard: Id }, { deploy: Mark }),
  /** Eliminates them all, and so brings on No Quarter (A20.3). */
  'refuse-surrender': shape({}),
};

export const events = {
  'destination-declared': shape({ unit: Id, location: Label }),
  routed: shape(
    { unit: Id, leaders: Refs, from: Label, location: Label, mf: Figure },
    { lowCrawl: Mark, bare: Mark, entrenched: Mark },
  ),
  /** A concealed enemy has sent a routing unit back to `location` (A10.533). */
  'rout-repulsed': shape({ unit: Id, from: Label, location: Label }),
  interdicted: shape({ unit: Id, location: Label, by: Refs }),
  surrendered: shape({ units: Refs, location: Label }),
  /** `side` is the one whose units no longer surrender. */
  'no-quarter': shape({ side: Side }),
  captured: shape({ unit: Id, guard: Ref, location: Label }),
  'guard-changed': shape({ unit: Id, guard: Ref }),
  /** It is at liberty, and unarmed until an event says otherwise. */
  freed: shape({ unit: Id, location: Label }),
};

export const sentences: Sentences<typeof events> = {
  'destination-declared': ({ unit, location }) => `${unit} makes for ${location}`,
  routed: ({ unit, leaders, location, mf, lowCrawl, entrenched }) =>
    `${unit} ${lowCrawl ? 'Low Crawls' : 'routs'} to ${entrenched ? 'the foxholes in ' : ''}${location}` +
    `${leaders.length > 0 ? ` with ${inWords(leaders)}` : ''} (${mf} MF)`,
  'rout-repulsed': ({ unit, from, location }) => `${unit} finds the enemy in ${from}, and falls back to ${location}`,
  interdicted: ({ unit, location, by }) => `${unit} is Interdicted in ${location} by ${inWords(by)}`,
  surrendered: ({ units, location }) =>
    `${inWords(units)} ${units.length > 1 ? 'surrender' : 'surrenders'} in ${location}`,
  'no-quarter': ({ side }) => `No Quarter is given, and the units of ${SIDE_NAMES[side]} will no longer surrender`,
  captured: ({ unit, guard, location }) => `${unit} is the prisoner of ${guard} in ${location}`,
  'guard-changed': ({ unit, guard }) => `${guard} takes over the prisoner ${unit}`,
  freed: ({ unit, location }) => `${unit} goes free in ${location}`,
};

/** One unit's rout, so far. */
export const Rout = shape(
  {
    unit: Id,
    leaders: Refs,
    start: Label,
    allowance: Figure,
    spent: Figure,
    /** The armed enemies that it has had in sight from the Locations that it has left (A10.51). */
    known: listOf(Id),
  },
  {
    destination: Label,
    /** It has reached its destination, and may go on only through woods and buildings. */
    arrived: Mark,
    halted: oneOf(['crawled', 'pinned', 'repulsed', 'entrenched']),
  },
);
export type Rout = TypeOf<typeof Rout>;

export const unitMarks = {
  /** It has had its rout in this phase. */
  routed: Mark,
  /** It was left where it may not stay, and faces elimination for Failure to Rout when the phase ends. */
  trapped: Mark,
};
export const weaponMarks = {};
export const stateFields = { rout: nullable(Rout) };
export const initial = { rout: null };
export const scenarioFields = {};
