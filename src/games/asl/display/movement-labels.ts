// The labels of moving, advancing and routing, on foot or on horseback.
import { isRefusal } from '../../../core/citation.js';
import { inWords } from '../../../core/lists.js';
import type { CommandOf } from '../commands.js';
import type { commands as cavalry } from '../rules/cavalry/terms.js';
import { planAdvance } from '../rules/movement/advance.js';
import { planMove, stackFor, strideOf } from '../rules/movement/declarations.js';
import type { commands as movement } from '../rules/movement/terms.js';
import { questionOf } from './asked.js';
import { bearingName, type Labels, type Namer, phrase } from './words.js';

type Move = CommandOf<'move'>;

function verbOf({ assault, minimum, dash, doubleTime }: Move): string {
  if (dash) return 'Dash';
  if (assault) return 'Assault Move';
  if (minimum) return 'Minimum Move';
  return doubleTime ? 'Double Time' : 'Move';
}

/** Only a single step is priced here. A path's cost is in its preview. */
function costOf(command: Move, { state }: Namer): number | undefined {
  const isOneStep = command.path.length === 1 && !command.dash;
  if (!isOneStep || questionOf(state) !== 'move' || command.side !== state.attacker) return undefined;
  const plan = planMove(state, command, stackFor(state, command.side, command.units));
  return isRefusal(plan) ? undefined : plan.mf;
}

export function moveLabel(command: Move, namer: Namer, mf = costOf(command, namer)): string {
  const { units, path, dash } = command;
  const { to, bypass, cover, bare, overrun, foxhole, exit } = strideOf(path.at(-1) ?? {});
  const where = exit ? 'off the map' : foxhole === 'enter' ? 'into the foxhole' : foxhole && 'out of the foxhole';
  const way = typeof dash === 'string' ? `through ${to ?? 'the road'} to ${dash}` : (where ?? `to ${to ?? 'nowhere'}`);
  const words = phrase(
    [verbOf(command), units && namer.all(units), way].filter(Boolean).join(' '),
    bypass && `in Bypass along ${inWords(bypass)}`,
    cover && 'using its cover and not the road',
    bare && 'past the shellholes',
    overrun && `as an Infantry OVR${overrun === 'each' ? ' with each MMC tested' : ''}`,
  );
  return mf === undefined ? words : `${words} (${mf} MF)`;
}

function advanceLabel(command: CommandOf<'advance'>, { state, all }: Namer): string {
  const { side, units, to = 'nowhere', foxhole, exit } = command;
  const plan = side === state.attacker ? planAdvance(state, command) : undefined;
  const way = exit ? 'off the map' : foxhole ? `into the foxhole in ${to}` : `to ${to}`;
  const isTiring = plan && !isRefusal(plan) && plan.tired.length > 0;
  return phrase(`Advance ${units ? `${all(units)} ` : ''}${way}`, isTiring && 'becoming CX');
}

function routLabel(command: CommandOf<'rout'>, { one, all }: Namer): string {
  const { unit, path, to, lowCrawl, leaders = [], keep, bare = [], foxholes = [] } = command;
  return phrase(
    `${lowCrawl ? 'Low Crawl' : 'Rout'} ${one(unit)} to ${path.slice(-1).join()}`,
    to !== undefined && to !== path.at(-1) && `making for ${to}`,
    to !== undefined && to === path.at(-1) && 'its destination',
    bare.length > 0 && `without the cover of ${inWords(bare)}`,
    foxholes.length > 0 && 'into the foxhole',
    leaders.length > 0 && `with ${all(leaders)}`,
    keep && `keeping ${all(keep) || 'no weapon'}`,
  );
}

export const MOVEMENT_LABELS: Labels<keyof typeof movement | keyof typeof cavalry | 'rout' | 'wave'> = {
  move: (command, namer) => moveLabel(command, namer),
  'double-time': ({ unit }, { one }) => `Double Time with ${one(unit)}`,
  carry: ({ unit, by }, { one }) => `Have ${one(by)} carry ${one(unit)}`,
  search: () => 'Search, and end the move',
  overrun: ({ each }) => phrase('Overrun the SMC', each && 'with each MMC tested'),
  flee: () => 'Give way to the overrun',
  'drive-off': ({ to }) => `Drive the SMC off to ${to}`,
  advance: advanceLabel,
  rout: routLabel,
  wave: ({ kind, target, clock, hand }) =>
    phrase(
      `Launch a ${kind === 'cavalry' ? 'Cavalry' : 'Human'} Wave at ${target}`,
      `heading ${bearingName(clock)}`,
      hand && `by the ${hand}-hand hexes`,
    ),

  mount: ({ horse }) => (horse === undefined ? 'Mount' : `Mount ${horse}`),
  dismount: () => 'Dismount',
  gallop: () => 'Gallop',
  charge: ({ target, mol }, { one }) => phrase(`Declare a Charge at ${target}`, mol && `with a MOL from ${one(mol)}`),
  'lead-horses': ({ unit, horse }, { one }) => `Have ${one(unit)} lead ${horse}`,
  'release-horses': ({ horse }) => `Let ${horse} go`,
  'join-horses': ({ horse, other }) => `Join ${other} to ${horse}`,
  'destroy-horses': ({ horse }) => `Destroy ${horse}`,
};
