// A box that floats beside the pointer, and keeps inside the window.
import type { Point } from 'hexcounter';
import { type Child, fill, h } from '../dom.js';

const GAP = 22;

export class Popup {
  readonly element: HTMLElement;

  constructor(className: string) {
    this.element = h('div', { className: `popup ${className}`, hidden: true });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  /** To the right of what it is about if there is room, and otherwise to the left. */
  show(about: Point | DOMRect, ...content: readonly Child[]): void {
    fill(this.element, ...content);
    this.element.hidden = false;
    const { offsetWidth, offsetHeight } = this.element;
    const [left, right] = 'width' in about ? [about.left - 6, about.right + 6] : [about.x - GAP, about.x + GAP];
    const x = right + offsetWidth < innerWidth ? right : left - offsetWidth;
    const y = Math.min(about.y, innerHeight - offsetHeight - 8);
    this.element.style.translate = `${Math.round(Math.max(x, 0))}px ${Math.round(Math.max(y, 0))}px`;
  }

  hide(): void {
    this.element.hidden = true;
    fill(this.element);
  }
}
