// The table: one view, the counters that the player has picked, and the panels that show them.
import type { Send } from '../connect.js';
import { button, fill, h, isTyping } from '../dom.js';
import { focusOf, heartOf } from './focus.js';
import { pointOf, watchGestures } from './gestures.js';
import type { Hands } from './hands.js';
import type { Choice, Knowledge } from './knowledge.js';
import type { Log } from './log.js';
import { MapView } from './map.js';
import { actorsOf, listedAt, meaningOf, type Target } from './meaning.js';
import { Notices } from './notices.js';
import { Orders } from './orders.js';
import { Overlays } from './overlays.js';
import { Pointer } from './pointer.js';
import { spreadStack, Trays } from './trays.js';

export class Table implements Hands {
  readonly notices: Notices;
  private readonly map: MapView;
  private readonly pointer: Pointer;
  private readonly overlays: Overlays;
  private readonly orders: Orders;
  private readonly trays = new Trays(this);
  private readonly stack = h('div', 'stack');
  private readonly closing = new AbortController();
  private picked: readonly string[] = [];
  private hovered: Target | undefined;

  constructor(
    room: HTMLElement,
    public known: Knowledge,
    log: Log,
    private readonly send: Send,
  ) {
    const { setting } = known;
    this.map = new MapView(setting);
    this.pointer = new Pointer(this.map, this);
    this.notices = new Notices(setting.game, send);
    this.overlays = new Overlays(setting.game, () => this.draw());
    this.orders = new Orders(this, send);

    const { camera, element } = this.map;
    const zoom = h(
      'div',
      'zoom',
      button('+', () => camera.zoom(1.4), { ariaLabel: 'Zoom in' }),
      button('−', () => camera.zoom(1 / 1.4), { ariaLabel: 'Zoom out' }),
      button('Fit', () => camera.fit()),
    );
    fill(
      room,
      h('div', 'stage', element, this.overlays.element, zoom, this.stack, ...this.notices.elements),
      h('aside', '', this.orders.element, this.trays.element, log.element),
      this.pointer.menu.element,
      this.pointer.card.element,
    );

    const { signal } = this.closing;
    watchGestures(
      element,
      camera,
      { hover: (event) => this.hover(event), click: (event) => this.click(event) },
      signal,
    );
    window.addEventListener('keydown', (event) => event.key === 'Escape' && !isTyping(event) && this.hold([]), {
      signal,
    });
    camera.openOn(this.map.centres([...heartOf(known), ...focusOf(known, undefined)])[0]);
    this.show(known);
  }

  close(): void {
    this.closing.abort();
  }

  show(known: Knowledge): void {
    const before = this.known;
    this.known = known;
    this.notices.show(known);
    this.hold(known.side === before.side ? this.picked.filter((id) => known.face(id)) : []);
    this.map.camera.reveal(this.map.centres(focusOf(known, before)));
  }

  play({ commands }: Choice): void {
    // With the decision's id, the second half of a double click is refused and not taken as the next answer.
    const decision = this.known.decision?.id;
    this.send({ type: 'play', commands: commands.map((command, i) => (i === 0 ? { ...command, decision } : command)) });
    this.picked = [];
    this.pointer.menu.hide();
    this.notices.clear();
  }

  consider(choice?: Choice, beside?: DOMRect): void {
    if (choice && beside) this.pointer.overChoice(this.known, choice, beside);
    else this.pointer.clear();
  }

  pick(id: string, added: boolean): void {
    const others = added ? this.picked.filter((each) => each !== id) : [];
    const isPutDown = this.picked.includes(id) && (added || this.picked.length === 1);
    this.notices.clear();
    this.hold(isPutDown ? others : [...others, id]);
  }

  private hold(picked: readonly string[]): void {
    this.picked = picked;
    this.pointer.menu.hide();
    this.hover();
    this.draw();
    this.orders.show(this.known, picked);
    this.trays.show(this.known, picked);
    fill(this.stack, ...spreadStack(this.known, picked, this));
  }

  private viewpoint(): string | undefined {
    return actorsOf(this.known, this.picked).flatMap((id) => this.known.placeOf(id) ?? [])[0];
  }

  private draw(): void {
    const { known, picked } = this;
    const { paint } = known.setting;
    const shading = this.overlays.shading(known, actorsOf(this.known, this.picked), this.viewpoint());
    const asked = known.decision ?? { units: [], hexes: [] };
    const shaded = shading.map(paint.overlay);
    this.map.draw('shading', shaded.join('') + paint.highlight(asked.hexes));
    this.map.draw('counters', paint.scene(known.scene, { picked, concerned: asked.units }));
  }

  /** A counter at the edge of its stack may lie over the next hex, and still belongs to its own. */
  private targetOf(event: PointerEvent): Target | undefined {
    const target = this.map.targetOf(event);
    const [home] = target?.unit === undefined ? [] : this.known.hexesOf({ units: [target.unit], hexes: [] });
    return target && { ...target, hex: home ?? target.hex };
  }

  private hover(event?: PointerEvent): void {
    if (event && this.pointer.menu.isOpen) return;
    const [before, target] = [this.hovered, event && this.targetOf(event)];
    this.hovered = target;
    if (!event || !target) return this.pointer.clear();
    if (target.hex === before?.hex && target.unit === before.unit) return;
    const { known, overlays } = this;
    const from = overlays.showsSight ? this.viewpoint() : undefined;
    const sight = from === undefined ? undefined : overlays.ask(known, { type: 'sight', from, to: target.hex });
    this.pointer.overHex(known, target.hex, pointOf(event), meaningOf(known, this.picked, target), sight);
  }

  private click(event: PointerEvent): void {
    const { known, picked, pointer } = this;
    const target = this.targetOf(event);
    if (pointer.menu.isOpen || !target) return this.hold(target ? picked : []);
    const meaning = meaningOf(known, picked, target);
    const { choices, pick, refusal } = meaning;
    const [only] = choices.length === 1 && pick === undefined ? choices : [];

    if (event.button === 2) {
      const all = new Map([...choices, ...listedAt(known, picked, target.hex)].map((each) => [each.label, each]));
      if (all.size > 0) pointer.offer(known, pointOf(event), { pick, choices: [...all.values()] });
    } else if (pick !== undefined && (event.shiftKey || choices.length === 0)) this.pick(pick, event.shiftKey);
    // A finger cannot hover, so it is shown the choice before it is held to it.
    else if (only && event.pointerType !== 'touch') this.play(only);
    else if (choices.length > 0) pointer.offer(known, pointOf(event), meaning);
    else if (refusal) this.notices.refuse(refusal);
  }
}
