// Tells drags, pinches, the wheel and the keys, which move the camera, from clicks and hovers, which are the game's.
import type { Point } from 'hexcounter';
import { isTyping } from '../dom.js';
import type { Camera } from './camera.js';

export interface Pointing {
  /** Without an event, the pointer has left the map or is dragging it. */
  readonly hover: (event?: PointerEvent) => void;
  readonly click: (event: PointerEvent) => void;
}

/** A press that strays by fewer pixels is still a click. */
const SLACK = 5;
const STRIDE = 90;

const KEYS: Readonly<Record<string, (camera: Camera) => void>> = {
  ArrowLeft: (camera) => camera.pan(STRIDE, 0),
  ArrowRight: (camera) => camera.pan(-STRIDE, 0),
  ArrowUp: (camera) => camera.pan(0, STRIDE),
  ArrowDown: (camera) => camera.pan(0, -STRIDE),
  '+': (camera) => camera.zoom(1.25),
  '=': (camera) => camera.zoom(1.25),
  '-': (camera) => camera.zoom(0.8),
  '0': (camera) => camera.fit(),
};

export const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

export function watchGestures(frame: HTMLElement, camera: Camera, pointing: Pointing, signal: AbortSignal): void {
  const pressed = new Map<number, Point>();
  let isDragging = false;

  function move(event: PointerEvent): void {
    const [before, now] = [pressed.get(event.pointerId), pointOf(event)];
    if (!before) return pointing.hover(event);
    if (!isDragging && pressed.size === 1 && distance(before, now) < SLACK) return;
    isDragging = true;
    frame.setPointerCapture(event.pointerId);
    pointing.hover();
    const [, anchor] = [...pressed].find(([id]) => id !== event.pointerId) ?? [];
    if (anchor)
      camera.zoom(distance(now, anchor) / Math.max(distance(before, anchor), 1), {
        x: (now.x + anchor.x) / 2,
        y: (now.y + anchor.y) / 2,
      });
    camera.pan((now.x - before.x) / pressed.size, (now.y - before.y) / pressed.size);
    pressed.set(event.pointerId, now);
  }

  function release(event: PointerEvent): void {
    if (pressed.delete(event.pointerId) && !isDragging && event.type === 'pointerup') pointing.click(event);
    if (pressed.size === 0) isDragging = false;
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad comes as a slow wheel with the Control key.
    camera.zoom(Math.exp(-Math.max(-300, Math.min(pixels * (event.ctrlKey ? 6 : 1), 300)) / 600), pointOf(event));
    pointing.hover();
  }

  function key(event: KeyboardEvent): void {
    const action = KEYS[event.key];
    if (!action || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(camera);
    pointing.hover();
  }

  frame.addEventListener('pointerdown', (event) => pressed.set(event.pointerId, pointOf(event)));
  frame.addEventListener('pointermove', move);
  frame.addEventListener('pointerleave', () => pointing.hover());
  frame.addEventListener('contextmenu', (event) => event.preventDefault());
  frame.addEventListener('wheel', wheel, { passive: false });
  window.addEventListener('pointerup', release, { signal });
  window.addEventListener('pointercancel', release, { signal });
  window.addEventListener('keydown', key, { signal });
}
