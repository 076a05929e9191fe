// Holds the game, with its dice and its secrets, and tells the table only what the player at the screen may know.
import type { GameTypes } from 'hexcounter';
import { type Bot, type History, type Move, seatAt } from 'hexcounter/tools';
import type { Command, Opening, Report, Request } from '../messages.js';
import { Ledger } from './ledger.js';

/** One player against the bot. */
interface Solo {
  readonly side: string;
  readonly bot: Bot<GameTypes>;
}

/** In milliseconds: how long the bot plays unseen at the most, and how long each thing that it does is left on show. */
const [STINT, PAUSE] = [200, 250];

export class Host {
  private readonly ledger: Ledger;
  private viewer: string;
  /** What the table's log already holds. */
  private told = { viewer: '', moves: 0, events: 0 };
  private saved: History<GameTypes>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isHurried = false;

  constructor(
    history: History<GameTypes>,
    private readonly solo: Solo | undefined,
    private readonly tell: (report: Report) => void,
  ) {
    this.ledger = new Ledger(history);
    this.saved = history;
    this.viewer = solo?.side ?? 'spectator';
    this.report();
  }

  close(): void {
    clearTimeout(this.timer);
  }

  serve(request: Exclude<Request, Opening>): void {
    const refusal = this.obey(request);
    this.report();
    if (refusal) this.tell({ type: 'refused', refusal });
  }

  private obey(request: Exclude<Request, Opening>): { readonly message: string } | undefined {
    const { history } = this.ledger;
    switch (request.type) {
      case 'play':
        return request.commands.every(({ side }) => side === this.viewer)
          ? this.ledger.play(request.commands)
          : { message: 'That command is not for the side at the screen' };
      case 'undo': {
        // Where the screen has changed hands by itself, the last command is still its giver's to take back.
        const isSeated = this.solo !== undefined || (history.game.hasPrivateViews && this.viewer !== 'spectator');
        const [last] = history.moves(history.length - 1);
        return this.ledger.undo(isSeated ? this.viewer : (last?.command.side ?? this.viewer));
      }
      case 'redo':
        return this.ledger.redo();
      case 'sit':
        this.viewer = this.called() ?? this.viewer;
        return undefined;
      case 'hurry':
        this.isHurried = true;
        return undefined;
      case 'save':
        this.saved = history;
        this.tell({ type: 'saved', name: `${history.game.id}.json`, text: JSON.stringify(history.record()) });
        return undefined;
    }
  }

  private asked(): string[] {
    const { game, state } = this.ledger.history;
    return game.pending(state).map(({ side }) => side);
  }

  /** At one screen, the side that must take the seat before the game can go on. */
  private called(): string | undefined {
    const sides = this.asked().filter((side) => side !== 'chance');
    return this.solo || sides.includes(this.viewer) ? undefined : sides[0];
  }

  private report(): void {
    const { history } = this.ledger;
    const { game } = history;
    const next = this.called();
    if (next) this.viewer = game.hasPrivateViews ? 'spectator' : next;
    const { viewer } = this;

    const isCarriedOn = viewer === this.told.viewer && history.length >= this.told.moves;
    const kept = isCarriedOn ? this.told : { moves: 0, events: 0 };
    const events = history.moves(kept.moves).flatMap((move) => game.redact(move.events, viewer));
    this.told = { viewer, moves: history.length, events: kept.events + events.length };

    this.tell({
      type: 'position',
      viewer,
      view: game.view(history.state, viewer),
      log: { kept: kept.events, events },
      called: this.called() ?? null,
      isSaved: history === this.saved,
    });
    this.close();
    if (this.isOwnTurn()) this.timer = setTimeout(() => this.playStint(), this.isHurried ? 0 : PAUSE);
    else this.isHurried = false;
  }

  /** Whether the bot is asked, or chance in a game that was saved with manual dice. */
  private isOwnTurn(): boolean {
    return this.asked().some((side) => side === 'chance' || (this.solo !== undefined && side !== this.solo.side));
  }

  /** Plays until there is something to show. */
  private playStint(): void {
    const until = performance.now() + STINT;
    try {
      do {
        const { game, length } = this.ledger.history;
        const refusal = this.ledger.play([this.ownCommand()]) ?? this.ledger.play(this.forcedDecline());
        if (refusal) throw new Error(refusal.message);
        const seen = this.ledger.history.moves(length).flatMap(({ events }) => game.redact(events, this.viewer));
        if (!this.isHurried && seen.some((event) => game.rank(event) === 'line')) break;
      } while (this.isOwnTurn() && performance.now() < until);
      this.report();
    } catch (error) {
      this.report();
      this.close();
      this.tell({
        type: 'refused',
        refusal: { message: `The bot cannot go on, but the game can be saved. ${String(error)}` },
      });
    }
  }

  private ownCommand(): Move<GameTypes>['command'] {
    const { game, state } = this.ledger.history;
    let luck = Math.random();
    const chances = game.chances(state);
    const chance = chances.find(({ probability }) => (luck -= probability) < 0) ?? chances.at(-1);
    if (chance) return chance.command;
    const side = this.asked().find((each) => each !== this.solo?.side);
    const seat = side === undefined ? undefined : seatAt(game, state, side, 'table');
    if (!seat || !this.solo) throw new Error('It has nothing to decide.');
    return this.solo.bot(seat);
  }

  /** A side may be asked only to keep its opponent guessing. The bot does not count the seconds, so spare the player. */
  private forcedDecline(): Command[] {
    const { game, state } = this.ledger.history;
    const decision = game.pending(state).find(({ side }) => side === this.solo?.side);
    return decision?.decline && game.legal(state, decision.side).length === 1 ? [decision.decline] : [];
  }
}
