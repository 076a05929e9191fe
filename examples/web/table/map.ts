// The map, as sheets laid one on another, so that a hover never has the terrain or the counters drawn again.
import type { Point } from 'hexcounter';
import { h, svg } from '../dom.js';
import { Camera } from './camera.js';
import { pointOf } from './gestures.js';
import type { Target } from './meaning.js';
import type { Setting } from './setting.js';

const LAYERS = ['board', 'shading', 'counters', 'pointer'] as const;
type Layer = (typeof LAYERS)[number];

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
    drawn.element.innerHTML = drawn.markup = markup;
    // The browser's own tooltip would cover the hover card.
    for (const title of drawn.element.querySelectorAll('title')) title.remove();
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
