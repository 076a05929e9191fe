// What the hover card says: of a hex, of a choice before it is made, and of a refusal.
import type { Face, GameTypes, Preview, Refusal } from 'hexcounter';
import { type Child, h } from '../dom.js';
import type { AnyGame } from '../games.js';
import { capitalised, citation, effectOf, figure, percentage, ruleTitle, spaced } from '../words.js';
import type { Knowledge } from './knowledge.js';

type Foreseen = Preview<GameTypes>;

const row = (...cells: readonly Child[]): HTMLElement => h('div', 'row', ...cells);
const part = (name: string, rows: readonly Child[]): Child => rows.length > 0 && h('section', name, ...rows);
const text = (words: string): HTMLElement => h('span', 'words', words);

export const describeFace = ({ name, figures, badges, alias }: Face): string =>
  [
    name.includes(figures) ? name : `${name} (${figures})`,
    ...badges.map((badge) => badge.name),
    ...(alias ? [`${alias} in the log`] : []),
  ].join(', ');

export function aboutHex(known: Knowledge, hex: string): HTMLElement {
  const { hexOf } = known.setting;
  const { name, terrain = [], level } = hexOf(hex) ?? {};
  const ground = [...terrain.map(spaced), ...(level ? [`level ${level}`] : [])].join(', ');
  const markers = known.scene.markers.filter((marker) => hexOf(marker.hex)?.hex === hex);
  return h(
    'section',
    'place',
    row(h('b', '', name ? `${hex} ${name}` : hex), h('span', 'faint', ground)),
    ...[...known.stackIn(hex).map(describeFace), ...markers.map((marker) => capitalised(marker.name))].map((line) =>
      h('div', 'faint', line),
    ),
  );
}

/** Steps in a row that cost alike under one rule are one line. */
function path(game: AnyGame, { steps }: Foreseen): HTMLElement[] {
  const legs: { rule: string; cost: number; hexes: string[] }[] = [];
  for (const { hex, cost, rule } of steps) {
    const last = legs.at(-1);
    if (last?.rule === rule && last.cost === cost) last.hexes.push(hex);
    else legs.push({ rule, cost, hexes: [hex] });
  }
  const rows = legs.map(({ rule, cost, hexes }) =>
    row(citation(game, rule), text(hexes.join(', ')), h('b', '', figure(cost), hexes.length > 1 && ' each')),
  );
  const total = steps.reduce((sum, { cost }) => sum + cost, 0);
  return steps.length > 1 ? [...rows, row(text('In all'), h('b', '', figure(total)))] : rows;
}

/** Results that read alike are one line. */
function chances(game: AnyGame, { outcomes }: Foreseen): HTMLElement[] {
  const merged = new Map<string, number>();
  for (const { result, probability } of outcomes) {
    const words = game.describeResult(result);
    merged.set(words, (merged.get(words) ?? 0) + probability);
  }
  return [...merged].map(([words, probability]) => {
    const line = row(text(capitalised(words)), h('b', '', percentage(probability)));
    line.style.setProperty('--share', `${probability * 100}%`);
    return line;
  });
}

export function aboutPreview({ setting: { game }, state }: Knowledge, preview: Foreseen): Child[] {
  const { modifiers, totals, assumes } = preview;
  const cite = (rule: string): HTMLElement => citation(game, rule);
  const reasons = modifiers.map((each) =>
    row(cite(each.rule), text(each.reason), h('span', 'faint', spaced(each.of)), h('b', '', effectOf(each))),
  );
  return [
    part('steps', path(game, preview)),
    part(
      'totals',
      game.describeTotals(state, totals).map(({ name, value }) => h('span', '', `${name} `, h('b', '', value))),
    ),
    part('modifiers', reasons),
    part('chances', chances(game, preview)),
    part(
      'assumes faint',
      assumes.map(({ rule, reason }) => row(cite(rule), text(`Assumed: ${reason}`))),
    ),
  ];
}

export const aboutRefusal = (
  game: AnyGame,
  { message, rule, label }: Pick<Refusal, 'message' | 'rule' | 'label'>,
): HTMLElement =>
  h(
    'section',
    'refusal',
    h('div', '', message),
    rule !== undefined && row(citation(game, rule), h('span', 'words faint', label ?? ruleTitle(game, rule))),
  );
