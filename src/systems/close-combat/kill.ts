// Close combat by kill numbers: the odds give a number, and one roll is held against it for each defender.
import { type Either, flatMap, left, map, right } from 'fp-ts/lib/Either.js';
import { type Bar, barred, misshapen, type Modifier, type Refusal, refusal } from '../../core/citation.js';
import { codec, integer, isRecord, listOf, shape, text } from '../../core/codec.js';
import { idsOf, repeatsIn, sum } from '../../core/lists.js';
import { memo } from '../../core/memo.js';
import { mergeChances } from '../fire/symbols.js';
import { applied, barsRoll, modified, rollsOf } from '../fire/volley.js';
import { nameOf } from '../pieces.js';
import { parseRatio, ratioColumn } from './ratios.js';

/** The number to roll against at each ratio of strengths. */
export interface KillTable {
  /** How many faces each die has. */
  readonly dice: readonly number[];
  /** Rising ratios, such as `3:2`. The first column takes all lower odds, and `>10:1` any above 10:1. */
  readonly odds: readonly string[];
  /** The kill number of each column. */
  readonly kill: readonly number[];
}

/** A total below the kill number eliminates, and one that equals it is a partial kill. */
export type KillEffect = 'eliminated' | 'partial-kill' | 'none';

/** The least that a roll against a kill number needs to know of a unit. */
export interface Fighter {
  readonly id: string;
  readonly name?: string;
}

/** The fighters on each side of one roll against a kill number. */
export interface KillAttack<F> {
  readonly attackers: readonly F[];
  readonly defenders: readonly F[];
}

/** A game's strengths and modifiers, for close combat that is rolled against a kill number. */
export interface KillPolicy<F, Rule extends string = string> {
  readonly table: KillTable;
  /** What a fighter adds to its side's total, before any modifier. */
  readonly strength: (fighter: F) => number;
  /** What forbids a fighter its part in an attack. */
  readonly bars?: (fighter: F, attack: KillAttack<F>) => Bar<Rule> | undefined;
  /** Each changes the strength of this attacker alone. */
  readonly share?: (attacker: F, attack: KillAttack<F>) => readonly Modifier<Rule>[];
  /** Each is `of` the attackers' total `firepower`, the `column` or the `roll`. */
  readonly modifiers: (attack: KillAttack<F>) => readonly Modifier<Rule>[];
  /** The modifiers of the `roll` against one defender alone. */
  readonly against: (defender: F, attack: KillAttack<F>) => readonly Modifier<Rule>[];
  readonly cite: { readonly roll: Rule };
}

/** All that is known before the roll: the odds, the kill number and each defender's modifiers. */
export interface KillFigures<F, Rule extends string = string> {
  readonly attack: number;
  readonly defence: number;
  /** The heading of the column, after shifts. */
  readonly odds: string;
  readonly kill: number;
  readonly modifiers: readonly Modifier<Rule>[];
  /** `modifiers` hold against this defender alone, and `drm` is its own and the attack's together. */
  readonly targets: readonly {
    readonly unit: F;
    readonly modifiers: readonly Modifier<Rule>[];
    readonly drm: number;
  }[];
}

/** What one roll does to each defender, by its id. */
export type KillEffects = Readonly<Record<string, KillEffect>>;

/** An attack's figures, and the exact chance of each set of effects. */
export interface KillOdds<F, Rule extends string = string> extends KillFigures<F, Rule> {
  readonly outcomes: readonly { readonly effects: KillEffects; readonly probability: number }[];
}

const ratiosOf = memo((odds: readonly string[]) => odds.map(parseRatio));

/** The place of the column that odds round down to. */
export const killColumn = ({ odds }: Pick<KillTable, 'odds'>, attack: number, defence: number): number =>
  ratioColumn(ratiosOf(odds), attack, defence);

export const killEffect = (kill: number, total: number): KillEffect =>
  total > kill ? 'none' : total < kill ? 'eliminated' : 'partial-kill';

/** The figures of an attack that is known to be lawful. Shifts stop at the ends of the table. */
export function reckonKill<F, Rule extends string>(
  policy: KillPolicy<F, Rule>,
  declared: KillAttack<F>,
): KillFigures<F, Rule> {
  const { table, strength } = policy;
  const common = policy.modifiers(declared);
  const shares = declared.attackers.map((unit) => ({ unit, modifiers: policy.share?.(unit, declared) ?? [] }));
  const total = sum(shares.map(({ unit, modifiers }) => applied(strength(unit), modifiers)));
  const attack = modified('firepower', total, common);
  const defence = sum(declared.defenders.map((unit) => strength(unit)));
  const shifted = Math.floor(modified('column', killColumn(table, attack, defence), common));
  const place = Math.max(0, Math.min(table.odds.length - 1, shifted));
  return {
    attack,
    defence,
    odds: table.odds[place] ?? '',
    kill: table.kill[place] ?? 0,
    modifiers: [...shares.flatMap(({ modifiers }) => modifiers), ...common],
    targets: declared.defenders.map((unit) => {
      const modifiers = policy.against(unit, declared);
      return { unit, modifiers, drm: Math.round(modified('roll', 0, [...common, ...modifiers])) };
    }),
  };
}

const Fighters = listOf(
  codec<Fighter>('a unit with an id', (value) => isRecord(value) && text.is(value.id)),
  1,
);
const Attack = shape({ attackers: Fighters, defenders: Fighters });
const Roll = shape({ dice: listOf(integer(1, 100)) });

function figures<F extends Fighter, Rule extends string>(
  policy: KillPolicy<F, Rule>,
  attack: KillAttack<F>,
): Either<Refusal<Rule>, KillFigures<F, Rule>> {
  if (!Attack.is(attack)) return left(misshapen(Attack, attack));
  const all: readonly F[] = [...attack.attackers, ...attack.defenders];
  const repeats = repeatsIn(idsOf(all));
  for (const [i, fighter] of all.entries()) {
    const about = { units: [fighter.id] };
    if (repeats.includes(i))
      return left(refusal('repeated-id', policy.cite.roll, `${nameOf(fighter)} is named twice`, about));
    const barring = policy.bars?.(fighter, attack);
    if (barring) return left(barred(barring, nameOf(fighter), about));
  }
  return right(reckonKill(policy, attack));
}

const effectsOf = ({ kill, targets }: KillFigures<Fighter>, dice: readonly number[]): KillEffects =>
  Object.fromEntries(targets.map(({ unit, drm }) => [unit.id, killEffect(kill, sum(dice) + drm)]));

/** An attack's figures and the exact chance of each result, or why it may not be made. */
export const killChances = <F extends Fighter, Rule extends string>(
  policy: KillPolicy<F, Rule>,
  attack: KillAttack<F>,
): Either<Refusal<Rule>, KillOdds<F, Rule>> =>
  map((reckoned: KillFigures<F, Rule>) => {
    const rolls = rollsOf(policy.table.dice);
    const chances = rolls.map((dice) => ({ value: effectsOf(reckoned, dice), probability: 1 / rolls.length }));
    const merged = mergeChances(chances, (effects) => JSON.stringify(effects));
    return { ...reckoned, outcomes: merged.map(({ value, probability }) => ({ effects: value, probability })) };
  })(figures(policy, attack));

/** What an attack does with these dice. */
export function resolveKill<F extends Fighter, Rule extends string>(
  policy: KillPolicy<F, Rule>,
  attack: KillAttack<F>,
  dice: readonly number[],
): Either<Refusal<Rule>, KillFigures<F, Rule> & { readonly effects: KillEffects }> {
  if (!Roll.is({ dice })) return left(misshapen(Roll, { dice }));
  return flatMap(figures(policy, attack), (reckoned) => {
    const refused = barsRoll(policy.cite.roll, policy.table.dice, dice, 'attack');
    return refused ? left(refused) : right({ ...reckoned, effects: effectsOf(reckoned, dice) });
  });
}
