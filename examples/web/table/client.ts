// One game as a client follows it: the scenario once, and then views. When they come fast, only the last is drawn.
import { type Atlas, type Checked, describeProblem } from 'hexcounter';
import type { Send } from '../connect.js';
import { fill, h } from '../dom.js';
import type { AnyGame } from '../games.js';
import type { Position } from '../messages.js';
import { Knowledge } from './knowledge.js';
import { Log } from './log.js';
import { type Setting, settingOf } from './setting.js';
import { Table } from './table.js';

/** The parts of the page that a game fills. */
export interface Places {
  readonly room: HTMLElement;
  readonly title: HTMLElement;
  readonly tracks: HTMLElement;
}

/** The host has checked the scenario and made the view, so a problem here is a bug. */
function sure<A>(result: Checked<A>): A {
  if (result._tag === 'Left') throw new Error(result.left.map(describeProblem).join('; '));
  return result.right;
}

export class Client {
  private readonly log: Log;
  private readonly firstAtlas: Atlas;
  private setting: Setting;
  private table: Table | undefined;
  private latest: Position | undefined;
  private frame = 0;

  constructor(
    game: AnyGame,
    scenario: object,
    private readonly places: Places,
    private readonly send: Send,
  ) {
    this.log = new Log(game, game.narrator(scenario));
    this.firstAtlas = sure(game.atlas(scenario));
    this.setting = settingOf(game, scenario, this.firstAtlas);
  }

  get isSaved(): boolean {
    return this.latest?.isSaved ?? true;
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.table?.close();
  }

  take(position: Position): void {
    this.latest = position;
    this.log.take(position.log);
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw(position));
  }

  refuse(refusal: Parameters<Table['notices']['refuse']>[0]): void {
    this.table?.notices.refuse(refusal);
  }

  private draw(position: Position): void {
    const { room, title, tracks } = this.places;
    const { game, scenario, atlas } = this.setting;
    const scene = sure(game.scene(scenario, position.view));
    // A campaign moves on to other maps, and an undo may come back from one.
    const now = scene.atlas ?? this.firstAtlas;
    if (now !== atlas && JSON.stringify(now) !== JSON.stringify(atlas)) {
      this.setting = settingOf(game, scenario, now);
      this.table?.close();
      this.table = undefined;
    }
    const known = new Knowledge(this.setting, position, sure(game.imagine(scenario, position.view, 'table')), scene);
    fill(title, known.setting.atlas.title);
    fill(tracks, ...known.scene.tracks.map(({ name, value }) => h('div', '', h('dt', '', name), h('dd', '', value))));
    if (this.table) this.table.show(known);
    else this.table = new Table(room, known, this.log, this.send);
    this.log.show();
    room.ariaBusy = 'false';
  }
}
