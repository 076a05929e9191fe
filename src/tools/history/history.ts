// A game's set-up and commands, kept outside its state.
import { type Either, flatMap, isLeft, left, map, mapLeft, right } from 'fp-ts/lib/Either.js';
import { agendaOf } from '../../core/agenda.js';
import type { Refusal } from '../../core/citation.js';
import { integer, listOf, oneOf, quote, shape } from '../../core/codec.js';
import type { Game, GameTypes, Viewer } from '../../core/contract.js';
import { detached } from '../../core/detached.js';
import { type Checked, decode, describeProblem, problem, under, unless } from '../../core/problem.js';
import { isSameData } from '../../core/same.js';
import { checkGame } from '../arguments.js';
import { orderedAnswer, StandingOrder } from './orders.js';
import { type Copy, type GameRecord, type Move, moveOf, readRecord, RECORD_FORMAT, startOf } from './record.js';
import { type Divergence, playAgain } from './replay.js';

/** Why the history will not do something. No rule of a book is behind it. */
export interface Denial {
  readonly code:
    | 'nothing-to-undo'
    | 'die-rolled'
    | 'secret-shown'
    | 'opponent-decided'
    | 'nothing-to-redo'
    | 'no-such-move'
    | 'diverged';
  readonly message: string;
}

/** A state is kept after every so many moves, and the rest are played again, so a long game stays small. */
const CHECKPOINT = 50;

/** The moves so far, as a list that histories share: the last move, and the link before it. */
interface Link<T extends GameTypes> {
  readonly count: number;
  readonly move?: Move<T>;
  readonly before?: Link<T>;
  readonly state?: T['state'];
}

interface Parts<T extends GameTypes> extends Pick<GameRecord<T>, 'options' | 'start' | 'undone' | 'orders'> {
  readonly last: Link<T>;
  readonly state: T['state'];
}

const deny = (code: Denial['code'], message: string): Either<Denial, never> => left({ code, message });

const copyOf = <A>(data: A): A => JSON.parse(JSON.stringify(data)) as A;

/** A game with its past. It never changes: each method that moves it on gives a new history. */
export class History<T extends GameTypes> {
  /** @internal */
  constructor(
    readonly game: Game<T>,
    private readonly parts: Parts<T>,
  ) {}

  /** The state after the last move. */
  get state(): T['state'] {
    return this.parts.state;
  }

  /** How many moves there have been. */
  get length(): number {
    return this.parts.last.count;
  }

  /** The moves after the first so many: all of them, by default. */
  moves(after = 0): Move<T>[] {
    return detached(this.kept(after));
  }

  /** Gives a command, and then any declines that standing orders call for. */
  apply(command: Move<T>['command']): Either<Refusal<T['rule']>, History<T>> {
    return map((next: History<T>) => next.obeyOrders())(this.play(command));
  }

  /** The state after so many moves, where 0 is the set-up. It shows every secret. */
  stateAt(move: number): Either<Denial, T['state']> {
    if (!integer(0, this.length).is(move))
      return deny('no-such-move', `There is no move ${quote(move)}: the history runs from 0 to ${this.length}`);
    if (move === this.length) return right(this.state);
    return mapLeft(({ message }: Divergence<T>): Denial => ({ code: 'diverged', message }))(
      this.replayTo(this.linkAt(move), true),
    );
  }

  /** The history as it stood after so many moves, with the rest to redo. It is for the host: nothing bars it. */
  goTo(move: number): Either<Denial, History<T>> {
    if (integer(this.length + 1, this.length + this.parts.undone.length).is(move)) {
      let now: Either<Denial, History<T>> = right(this);
      while (!isLeft(now) && now.right.length < move) now = now.right.redoOne();
      return now;
    }
    return map((state: T['state']) => {
      const undone = [...this.kept(move).map(({ command }) => command), ...this.parts.undone];
      return this.with({ last: this.linkAt(move), state, undone });
    })(this.stateAt(move));
  }

  /** Takes back a side's last command, unless a die was rolled, a secret was shown or the opponent has decided since. */
  undo(side: T['side']): Either<Denial, History<T>> {
    const { move } = this.parts.last;
    if (!move) return deny('nothing-to-undo', 'There is no command to take back');
    if (move.rolled) return deny('die-rolled', 'A die has been rolled, or a draw made, since the last command');
    if (move.command.side !== side) return deny('opponent-decided', 'The opponent has decided since the last command');
    const secret = move.events.find(this.game.showsSecret);
    if (!secret) {
      return flatMap(this.goTo(this.length - 1), (before) => {
        // No event marks it, but an answer to an interrupt shows how the opponent's path goes on.
        const [next] = agendaOf(before.state).remainder as readonly T['command'][];
        return next && next.side !== side
          ? deny('secret-shown', "The last command showed a secret: the rest of the opponent's command")
          : right(before);
      });
    }
    const [seen] = this.game.redact([secret], side);
    return deny('secret-shown', `The last command showed a secret${seen ? `: ${this.game.describe(seen)}` : ''}`);
  }

  /** Gives again the command that was last taken back. */
  redo(): Either<Denial, History<T>> {
    return map((next: History<T>) => next.obeyOrders())(this.redoOne());
  }

  /** Plays the whole game again from its set-up: the last state, or the first command that no longer plays as it did. */
  replay(): Either<Divergence<T>, T['state']> {
    return flatMap(this.replayTo(this.parts.last, false), (state) =>
      isSameData(state, this.state)
        ? right(state)
        : left({
            code: 'save',
            move: this.length,
            message: 'Every move plays as it did, but the game ends in a state other than its save',
          } as const),
    );
  }

  /** Replaces a side's standing orders, and obeys them at once. Only the whole record shows them. */
  withOrders(side: T['side'], orders: readonly StandingOrder[]): Checked<History<T>> {
    const checked = decode(shape({ side: oneOf(this.game.sides), orders: listOf(StandingOrder) }), { side, orders });
    return map(() => this.with({ orders: { ...this.parts.orders, [side]: copyOf(orders) } }).obeyOrders())(checked);
  }

  /** The whole game as plain data, for `JSON.stringify` and `openHistory`. */
  record(): GameRecord<T> {
    const { options, start, undone, orders, state } = this.parts;
    return {
      kind: 'record',
      format: RECORD_FORMAT,
      game: this.game.id,
      options: detached(options),
      ...(start && { start }),
      moves: this.moves(),
      undone: detached(undone),
      orders: detached(orders),
      save: state,
    };
  }

  /** What a viewer knows: its first view, the events that it saw and its view now. */
  copyFor(viewer: Viewer<T['side']>): Either<Denial, Copy<T>> {
    const { game } = this;
    return map((first: T['state']): Copy<T> => ({
      kind: 'copy',
      format: RECORD_FORMAT,
      game: game.id,
      viewer,
      first: game.view(first, viewer),
      events: this.moves().flatMap(({ events }) => game.redact(events, viewer)),
      last: game.view(this.state, viewer),
    }))(this.stateAt(0));
  }

  /** As `moves`, but the history's own, which must not be handed out. */
  private kept(after: number): Move<T>[] {
    const moves: Move<T>[] = [];
    for (let link: Link<T> | undefined = this.parts.last; link?.move && link.count > after; link = link.before)
      moves.push(link.move);
    return moves.reverse();
  }

  private with(changes: Partial<Parts<T>>): History<T> {
    return new History(this.game, { ...this.parts, ...changes });
  }

  private play(command: Move<T>['command']): Either<Refusal<T['rule']>, History<T>> {
    const result = this.game.apply(this.state, command);
    if (isLeft(result)) return result;
    const { state } = result.right;
    const { last, undone } = this.parts;
    const move = moveOf<T>(this.state, copyOf(command), result.right);
    const count = last.count + 1;
    return right(
      this.with({
        last: { count, move, before: last, ...(count % CHECKPOINT === 0 && { state }) },
        state,
        undone: isSameData(undone[0], command) ? undone.slice(1) : [],
      }),
    );
  }

  private redoOne(): Either<Denial, History<T>> {
    const [command] = this.parts.undone;
    if (!command) return deny('nothing-to-redo', 'No command has been taken back');
    return mapLeft(({ message }: Refusal): Denial => ({ code: 'diverged', message }))(this.play(command));
  }

  private ordered(): History<T> | undefined {
    for (const decision of this.game.pending(this.state)) {
      const orders = this.parts.orders[decision.side];
      const decline = orders && orderedAnswer(orders, this.state, decision);
      const next = decline && this.play(decline);
      if (next && !isLeft(next)) return next.right;
    }
    return undefined;
  }

  private obeyOrders(): History<T> {
    let [now, next]: [History<T>, History<T> | undefined] = [this, this.ordered()];
    while (next) [now, next] = [next, next.ordered()];
    return now;
  }

  private linkAt(count: number): Link<T> {
    let link = this.parts.last;
    while (link.count > count && link.before) link = link.before;
    return link;
  }

  private replayTo(end: Link<T>, fromCheckpoint: boolean): Either<Divergence<T>, T['state']> {
    const links: Link<T>[] = [];
    let start = end;
    for (; start.before && !(fromCheckpoint && start.state); start = start.before) links.push(start);
    let now = start.state ? right(start.state) : this.setUpAgain();
    for (const { move, count } of links.reverse()) {
      if (isLeft(now) || !move) break;
      now = playAgain(this.game, now.right, move, count);
    }
    return now;
  }

  private setUpAgain(): Either<Divergence<T>, T['state']> {
    const start = startOf(this.game, { ...this.parts, save: this.state });
    return isLeft(start)
      ? left({
          code: 'set-up',
          move: 0,
          message: `The game cannot be set up as it was: ${start.left.map(describeProblem).join('; ')}`,
        })
      : start;
  }
}

const withGame = <A>(game: unknown, open: () => Checked<A>): Checked<A> => flatMap(unless(checkGame(game), game), open);

/** Sets up a game, and starts its history. */
export const beginHistory = <T extends GameTypes>(
  game: Game<T>,
  scenario: T['scenario'],
  options: T['options'],
): Checked<History<T>> =>
  map(
    (state: T['state']) =>
      new History(game, {
        options: copyOf(options),
        last: { count: 0, state },
        state,
        undone: [],
        orders: {} as Parts<T>['orders'],
      }),
  )(withGame(game, () => game.setup(scenario, options)));

/** Starts a history at a bare save. What came before the save cannot be undone or replayed. */
export const resumeHistory = <T extends GameTypes>(game: Game<T>, save: string): Checked<History<T>> =>
  map(
    (state: T['state']) =>
      new History(game, {
        options: {} as T['options'],
        start: state,
        last: { count: 0, state },
        state,
        undone: [],
        orders: {} as Parts<T>['orders'],
      }),
  )(withGame(game, () => game.load(save)));

/** Opens a record, or its JSON text, at its last save. Nothing is replayed, so it opens even if a rule has changed. */
export const openHistory = <T extends GameTypes>(game: Game<T>, source: string | GameRecord<T>): Checked<History<T>> =>
  flatMap(
    withGame(game, () => readRecord<T>(source)),
    ({ game: id, start, save, ...rest }) => {
      const { options, moves, undone, orders } = detached(rest);
      if (id !== game.id)
        return left([problem('wrong-game', 'game', `expected a record of ${game.id}, found ${quote(id)}`)]);
      const loaded = game.load(game.save(save));
      if (isLeft(loaded)) return left(under('save', loaded.left));
      const state = loaded.right;
      const last = moves.reduce<Link<T>>((before, move) => ({ count: before.count + 1, move, before }), { count: 0 });
      return right(new History(game, { options, start, last: { ...last, state }, state, undone, orders }));
    },
  );
