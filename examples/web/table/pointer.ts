// What follows the pointer: the hover card, the menu of a hex, and the path and the highlights on the map.
import type { Overlay, Point, Refusal } from 'hexcounter';
import { button, type Child, h } from '../dom.js';
import { aboutHex, aboutPreview, aboutRefusal } from './card.js';
import { choiceButton, type Hands } from './hands.js';
import type { Choice, Knowledge } from './knowledge.js';
import type { MapView } from './map.js';
import type { Meaning } from './meaning.js';
import { Popup } from './popup.js';

/** The line of a move, from where its first counter stands. */
function pathOf(known: Knowledge, { concern }: Choice, steps: readonly { readonly hex: string }[]): string {
  const [from] = concern.units.flatMap((id) => known.placeOf(id) ?? []);
  const hexes = [...(from === undefined ? [] : [from]), ...steps.map(({ hex }) => hex)];
  return steps.length === 0
    ? ''
    : known.setting.paint.overlay({ type: 'reach', hexes: [], lines: [{ hexes, tone: 'good' }] });
}

export class Pointer {
  readonly card = new Popup('card', 44);
  readonly menu = new Popup('menu', 8);

  constructor(
    private readonly map: MapView,
    private readonly hands: Hands,
  ) {}

  clear(): void {
    this.card.hide();
    this.map.draw('pointer', '');
  }

  /** Over a hex, with the line of sight to it if that was asked for. */
  overHex(known: Knowledge, hex: string, at: Point, { choices, refusal }: Meaning, sight?: Overlay | Refusal): void {
    const { game, paint } = known.setting;
    const [first, ...others] = choices;
    const [content, path] = first ? this.foresee(known, first) : [[], ''];
    const refusals = [refusal, sight].flatMap((each) => (each && 'code' in each ? aboutRefusal(game, each) : []));
    const more = others.length > 0 && h('section', 'faint', `Click to choose among this and ${others.length} more.`);
    // The card keeps clear of the counters that would act, and of their path.
    const acting = known.hexesOf({ units: first?.concern.units ?? [], hexes: [] });
    const [to, from] = this.map.centres([hex, ...acting]);
    const wish = to && from && from.x > to.x ? 'left' : 'right';
    this.card.show(at, [aboutHex(known, hex), ...content, ...refusals, more], wish);
    this.map.draw('pointer', paint.highlight([hex]) + path + (sight && 'lines' in sight ? paint.overlay(sight) : ''));
  }

  /** Over a choice's button. */
  overChoice(known: Knowledge, choice: Choice, beside: DOMRect): void {
    const [content, path] = this.foresee(known, choice);
    if (content.filter(Boolean).length > 1) this.card.show(beside, content);
    else this.card.hide();
    this.map.draw('pointer', known.setting.paint.highlight(known.hexesOf(choice.concern)) + path);
  }

  offer(known: Knowledge, at: Point, { choices, pick }: Meaning): void {
    const face = pick === undefined ? undefined : known.face(pick);
    this.card.hide();
    this.menu.show(at, [
      face && button(`Pick ${face.name}`, () => this.hands.pick(face.id, false), { className: 'choice' }),
      ...choices.map((choice) => choiceButton(choice, this.hands)),
    ]);
  }

  private foresee(known: Knowledge, choice: Choice): [Child[], string] {
    const preview = choice.preview();
    const content = [h('h3', '', choice.label), ...(preview ? aboutPreview(known, preview) : [])];
    return [content, pathOf(known, choice, preview?.steps ?? [])];
  }
}
