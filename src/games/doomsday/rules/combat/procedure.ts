// The shapes that a combat's steps and questions share. Each does nothing unless a combat is in hand.
import { refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { idsOf, inWords } from '../../../../core/lists.js';
import { goOn, type Handlers, type MakeTask } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { ask, type Doomsday, type Play, type Refusal, type RollingPlay, step } from '../../types.js';
import { type Combat, type Party, Role } from './terms.js';

export const opponentOf = (role: Role): Role => (role === 'attacker' ? 'defender' : 'attacker');

/** A combat as one of its sides sees it. */
export interface Stand {
  readonly state: State;
  readonly combat: Combat;
  readonly role: Role;
  readonly own: Party;
  readonly enemy: Party;
}

export const standOf = (state: State, combat: Combat, role: Role): Stand => ({
  state,
  combat,
  role,
  own: combat[role],
  enemy: combat[opponentOf(role)],
});

export function changeCombat(play: Play, changes: Partial<Combat>): void {
  const { combat } = play.state;
  if (combat) play.set({ combat: { ...combat, ...changes } });
}

export function changeParty(play: Play, role: Role, changes: Partial<Party>): void {
  const { combat } = play.state;
  if (combat) changeCombat(play, { [role]: { ...combat[role], ...changes } });
}

export type PartyTask = MakeTask<{ role: Role }>;

export const combatStep = (name: string, run: (play: RollingPlay, combat: Combat) => void): MakeTask =>
  step(name, {}, (play) => {
    if (play.state.combat) run(play, play.state.combat);
  });

export const partyStep = (name: string, run: (play: RollingPlay, stand: Stand) => void): PartyTask =>
  step(name, { role: Role }, (play, { role }) => {
    if (play.state.combat) run(play, standOf(play.state, play.state.combat, role));
  });

interface Answer<Command> {
  readonly check?: (stand: Stand, command: Command) => Refusal | undefined;
  readonly answer: (play: Play, stand: Stand, command: Command) => void;
}

interface PartyQuestion {
  readonly rule: RuleId;
  /** What might be legal. Those that pass their checks are listed, and with none the side is not asked. */
  readonly candidates: (stand: Stand) => readonly PlayerCommand[];
  readonly isOptional?: boolean;
  readonly on: { readonly [Type in PlayerCommand['type']]?: Answer<CommandOf<Type>> };
}

export function askParty(name: Doomsday['question'], { rule, candidates, isOptional, on }: PartyQuestion): PartyTask {
  const answers = on as Readonly<Record<string, Answer<PlayerCommand>>>;
  const withStand = <A>(state: State, role: Role, use: (stand: Stand) => A): A | undefined =>
    state.combat ? use(standOf(state, state.combat, role)) : undefined;
  const isLegal = (stand: Stand, command: PlayerCommand): boolean => !answers[command.type]?.check?.(stand, command);
  const handlers = Object.entries(answers).map(([type, { check, answer }]) => [
    type,
    {
      check: (state: State, command: PlayerCommand, { role }: { role: Role }) =>
        withStand(state, role, (stand) => check?.(stand, command)),
      answer: (play: Play, command: PlayerCommand, { role }: { role: Role }) =>
        withStand(play.state, role, (stand) => answer(play, stand, command)),
    },
  ]);
  return ask(
    name,
    { role: Role },
    {
      rule,
      side: ({ combat }, { role }) => combat?.[role].side ?? 'pact',
      about: ({ combat }, { role }) => (combat ? { units: combat[role].units, hexes: [combat.hex] } : {}),
      isOpen: (state, { role }) =>
        withStand(state, role, (stand) => candidates(stand).some((each) => isLegal(stand, each))) ?? false,
      options: (state, { role }) =>
        withStand(state, role, (stand) => candidates(stand).filter((each) => isLegal(stand, each))) ?? [],
      ...(isOptional && { decline: 'pass' }),
      on: {
        ...(Object.fromEntries(handlers) as Handlers<Doomsday, { role: Role }>),
        ...(isOptional && { pass: goOn }),
      },
    },
  );
}

interface UnitChoice {
  readonly command: 'name-defender' | 'take-shelling' | 'assign-quality';
  readonly rule: RuleId;
  /** What the unit is to do, after "cannot". */
  readonly purpose: string;
  readonly eligible: (stand: Stand) => readonly Unit[];
  readonly effect: (play: Play, stand: Stand, unit: string) => void;
}

/** A side must pick one of its units, and is asked only if it has several to pick from. */
export function chooseUnit(name: Doomsday['question'], choice: UnitChoice): PartyTask {
  const { command: type, rule, purpose, eligible, effect } = choice;
  const answer: Answer<{ readonly unit: string }> = {
    check(stand, { unit }) {
      const units = eligible(stand);
      if (units.some(({ id }) => id === unit)) return undefined;
      const names = units.map((each) => each.name);
      const message = `${quote(unit)} cannot ${purpose}: it must be ${inWords(names, 'or')}`;
      return refusal('not-eligible', rule, message, { units: idsOf(units) });
    },
    answer: (play, stand, { unit }) => effect(play, stand, unit),
  };
  const question = askParty(name, {
    rule,
    candidates: (stand) => eligible(stand).map(({ id }) => ({ type, side: stand.own.side, unit: id })),
    on: { [type]: answer },
  });
  return partyStep(`${name}-due`, (play, stand) => {
    const [first, second] = eligible(stand);
    if (second) play.later(question({ role: stand.role }));
    else if (first) effect(play, stand, first.id);
  });
}
