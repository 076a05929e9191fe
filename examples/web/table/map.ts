// The map, as sheets laid one on another, so that a hover never has the terrain or the counters drawn again.
import type { Point } from 'hexcounter';
import { h, svg } from '../dom.js';
import { Camera } from './camera.js';
import { pointOf } from './gestures.js';
import type { Target } from './meaning.js';
import type { Setting } from './setting.js';

const LAYERS = ['board', 'shading', 'counters', 'pointer'] as const;
type Layer = (typeof LAYERS)[number];

/** Gives a group another's children, but leaves in place those that are alike, which need not be laid out again. */
function patch(group: Element, wanted: Element): void {
  const present = new Map([...group.children].map((child) => [child.outerHTML, child]));
  const children = [...wanted.children].map((child) => {
    const { outerHTML } = child;
    const same = present.get(outerHTML);
    present.delete(outerHTML);
    return same ?? child;
  });
  const kept = new Set(children);
  for (const child of [...group.children]) if (!kept.has(child)) child.remove();
  let next = group.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else group.insertBefore(child, next);
  }
}

export class MapView {
  readonly element: HTMLElement;
  readonly camera: Camera;
  private readonly layers = new Map<Layer, { readonly element: SVGSVGElement; markup: string }>();

  constructor(private readonly setting: Setting) {
    const { pixels, defs } = setting.paint;
    const sheet = h('div', 'sheet');
    for (const layer of LAYERS) {
      const element = svg(layer);
      element.setAttribute('viewBox', `0 0 ${pixels.width} ${pixels.height}`);
      this.layers.set(layer, { element, markup: '' });
      sheet.append(element);
    }
    this.element = h('div', 'map', svg('defs', defs), sheet);
    this.camera = new Camera(this.element, sheet, pixels);
    this.draw('board', setting.paint.board());
  }

  draw(layer: Layer, markup: string): void {
    const drawn = this.layers.get(layer);
    if (!drawn || drawn.markup === markup) return;
    drawn.markup = markup;
    const fresh = svg(layer, markup);
    // The browser's own tooltip would cover the hover card.
    for (const title of fresh.querySelectorAll('title')) title.remove();
    const [before, now] = [drawn.element.firstElementChild, fresh.firstElementChild];
    if (layer === 'counters' && before && now && !now.hasAttribute('data-problem')) patch(before, now);
    else drawn.element.replaceChildren(...fresh.childNodes);
  }

  centres(hexes: readonly string[]): Point[] {
    return hexes.flatMap((hex) => this.setting.paint.pixels.centre(hex) ?? []);
  }

  targetOf(event: PointerEvent): Target | undefined {
    const hex = this.setting.paint.pixels.hexAt(this.camera.toMap(pointOf(event)));
    const unit =
      event.target instanceof Element ? event.target.closest('[data-unit]')?.getAttribute('data-unit') : null;
    return hex === undefined ? undefined : { hex, unit: unit ?? undefined };
  }
}
