// A box that floats beside the pointer, and keeps inside the window.
import type { Point } from 'hexcounter';
import { type Child, fill, h } from '../dom.js';

export class Popup {
  readonly element: HTMLElement;

  constructor(
    className: string,
    private readonly gap: number,
  ) {
    this.element = h('div', { className: `popup ${className}`, hidden: true });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  /** On the wished side of what it is about if there is room, and otherwise on the other. */
  show(about: Point | DOMRect, content: readonly Child[], wish: 'left' | 'right' = 'right'): void {
    fill(this.element, ...content);
    this.element.hidden = false;
    const { offsetWidth, offsetHeight } = this.element;
    const [left, right] =
      'width' in about ? [about.left - 6, about.right + 6] : [about.x - this.gap, about.x + this.gap];
    const isLeft = wish === 'left' ? left >= offsetWidth : right + offsetWidth > innerWidth;
    const x = isLeft ? left - offsetWidth : right;
    const y = Math.min(about.y, innerHeight - offsetHeight - 8);
    this.element.style.translate = `${Math.round(Math.max(x, 0))}px ${Math.round(Math.max(y, 0))}px`;
  }

  hide(): void {
    this.element.hidden = true;
    fill(this.element);
  }
}
