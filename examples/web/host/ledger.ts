// A history that takes back, and gives again, all the commands of one click together.
import type { GameTypes, Refusal } from 'hexcounter';
import type { Denial, History, Move } from 'hexcounter/tools';

export class Ledger {
  /** The lengths of the history that lie in the middle of a click. */
  private joints: readonly number[] = [];

  constructor(public history: History<GameTypes>) {}

  /** Gives commands one after another, for as long as their side is asked. */
  play(commands: readonly Move<GameTypes>['command'][]): Refusal | undefined {
    for (const [i, command] of commands.entries()) {
      const { game, state, length } = this.history;
      if (i > 0 && !game.pending(state).some(({ side }) => side === command.side)) break;
      const next = this.history.apply(command);
      if (next._tag === 'Left') return next.left;
      this.joints = [...this.joints.filter((joint) => joint < length), ...(i > 0 ? [length] : [])];
      this.history = next.right;
    }
    return undefined;
  }

  undo(side: string): Denial | undefined {
    return this.travel((history) => history.undo(side));
  }

  redo(): Denial | undefined {
    return this.travel((history) => history.redo());
  }

  private travel(step: (history: History<GameTypes>) => ReturnType<History<GameTypes>['redo']>): Denial | undefined {
    const first = step(this.history);
    if (first._tag === 'Left') return first.left;
    this.history = first.right;
    if (this.joints.includes(this.history.length)) this.travel(step);
    return undefined;
  }
}
