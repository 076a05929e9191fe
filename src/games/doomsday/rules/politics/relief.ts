// 14.4, 17.0: changing a commander, for victory points or, once the war goes badly enough, for nothing.
import { refusal } from '../../../../core/citation.js';
import { flag } from '../../../../core/codec.js';
import { goOn, type MakeTask, type Task } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { COMMANDS, enemyOf, HighCommand, type Posture, Side, SIDE_NAMES } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { concede } from '../bookkeeping/tracks.js';

export const RELIEF_PRICE = 5;

/** The D6 on which a successor's posture is the opposite of the last one's. */
export const OPPOSITE_ON = 1;

/** The enemy's victory points at which each may be relieved for nothing (17.0). */
const DISGRACE: Readonly<Record<HighCommand, number>> = { centag: 6, northag: 11, gsfg: 9 };

interface Relief {
  readonly side: Side;
  readonly isFree: boolean;
}

function checkRelief(state: State, { side, isFree }: Relief, command: HighCommand): Refusal | undefined {
  const commander = (command === 'gsfg') === (side === 'pact') ? state.commanders[command] : undefined;
  const name = command.toUpperCase();
  if (!commander)
    return refusal('no-commander', '14.4', `There is no commander of ${name} for ${SIDE_NAMES[side]} to relieve`);
  if (commander.replaced)
    return refusal('no-successor', '14.4', `There is no second successor to the command of ${name}`);
  if (!isFree || state.tracks[enemyOf(side)].victoryPoints >= DISGRACE[command]) return undefined;
  const message = `The commander of ${name} is relieved for nothing only when the enemy has ${DISGRACE[command]} victory points`;
  return refusal('not-disgraced', '17.0', message);
}

const relievable = (state: State, relief: Relief): HighCommand[] =>
  COMMANDS.filter((command) => !checkRelief(state, relief, command));

function appoint(play: Play, command: HighCommand, posture: Posture): void {
  play.set({ commanders: { ...play.state.commanders, [command]: { posture, replaced: true } } });
  play.emit({ type: 'commander-appointed', rule: '14.4', command, posture });
}

const choosePosture = ask(
  'posture',
  { command: HighCommand },
  {
    side: (_, { command }) => (command === 'gsfg' ? 'pact' : 'nato'),
    rule: '14.4',
    options: (_, __, side) =>
      (['aggressive', 'defensive'] as const).map((posture) => ({ type: 'appoint', side, posture })),
    on: { appoint: { answer: (play, { posture }, { command }) => appoint(play, command, posture) } },
  },
);

const rollForSuccessor = step('successor', { command: HighCommand }, (play, { command }) => {
  const die = play.roll('14.4', '1d6', `the new commander of ${command.toUpperCase()}`).total;
  play.emit({ type: 'commander-relieved', rule: '17.0', command, die });
  if (die > OPPOSITE_ON) play.later(choosePosture({ command }));
  else appoint(play, command, play.state.commanders[command]?.posture === 'aggressive' ? 'defensive' : 'aggressive');
});

const relief: MakeTask<Relief> = ask(
  'relief',
  { side: Side, isFree: flag },
  {
    side: (_, { side }) => side,
    rule: (_, { isFree }) => (isFree ? '17.0' : '14.4'),
    isOpen: (state, payload) => relievable(state, payload).length > 0,
    decline: 'pass',
    options: (state, payload, side) =>
      relievable(state, payload).map((command) => ({ type: 'relieve', side, command })),
    on: {
      pass: goOn,
      relieve: {
        check: (state, { command }, payload) => checkRelief(state, payload, command),
        answer(play, { side, command }, payload) {
          if (!payload.isFree) {
            play.emit({ type: 'commander-relieved', rule: '14.4', command });
            concede(play, side, RELIEF_PRICE, '14.4');
          }
          play.later((payload.isFree ? rollForSuccessor : choosePosture)({ command }), relief(payload));
        },
      },
    },
  },
);

/** A side's chance, in the reinforcement phase, to pay for a new commander. */
export const paidRelief = ({ side }: { readonly side: Side }): Task => relief({ side, isFree: false });

export const freeRelief = (side: Side): Task => relief({ side, isFree: true });
