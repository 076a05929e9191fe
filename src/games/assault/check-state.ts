// The faults in a saved state or a view that its codec cannot see: references to what is not there.
import { agendaOf } from '../../core/agenda.js';
import { isRecord } from '../../core/codec.js';
import { Findings } from '../../core/findings.js';
import { idsOf, lessOne } from '../../core/lists.js';
import type { Problem } from '../../core/problem.js';
import type { Position } from '../../core/rulebook.js';
import { NOWHERE } from '../../hex/grid.js';
import { battleOf, boardOf, cardOf, usesCards } from './theatre.js';
import type { State, Unit } from './state.js';
import { SIDES } from './terms.js';
import type { Assault } from './types.js';

export function checkUnits(
  found: Findings,
  { scenario, battle, units, lost }: Pick<State, 'scenario' | 'battle' | 'units' | 'lost'>,
  pathOf: (unit: Unit) => string,
): void {
  const setting = { scenario, battle };
  const all = [...units.german, ...units.soviet];
  found.distinct(idsOf(all), (i) => (all[i] ? `${pathOf(all[i])}.id` : ''));
  const board = boardOf(setting);
  for (const [i, unit] of all.entries()) {
    // Finding a unit's path takes a search, so it waits for a fault.
    const insist = (holds: boolean, field: string, message: string): boolean =>
      holds || found.insist(false, 'bad-unit', `${pathOf(unit)}.${field}`, message);
    const { strength, side, arm } = cardOf(setting, unit);
    if (board.hex(unit.hex) === NOWHERE) found.onBoard(`${pathOf(unit)}.hex`, board, unit.hex);
    const listedWith = i < units.german.length ? 'german' : 'soviet';
    insist(side === unit.side && side === listedWith, 'side', `${unit.name} is listed with the wrong side`);
    insist(unit.damage < strength, 'damage', `${unit.name} has a strength of only ${strength}`);
    if (unit.carrier === null) continue;
    // The passengers of a vehicle that has just been lost are still to get off.
    const carrier = [...all, ...lost].find(({ id }) => id === unit.carrier);
    const isCarried =
      arm !== 'vehicle' &&
      carrier?.side === side &&
      carrier.hex === unit.hex &&
      cardOf(setting, carrier).arm === 'vehicle';
    insist(isCarried, 'carrier', `${unit.name} must be infantry or artillery, in the hex of a vehicle of its side`);
  }
}

export function checkReferences(state: Position<Assault>): readonly Problem[] {
  const found = new Findings();
  const { scenario, units, reserve, lost, exited, campaign, activation, fights } = state;
  if (!found.oneOf('battle', 'battle', state.battle, idsOf(scenario.battles))) return found.problems;
  const carded = {
    'units.german': units.german,
    'units.soviet': units.soviet,
    reserve,
    lost,
    exited,
    'campaign.core': campaign?.core ?? [],
  };
  for (const [path, items] of Object.entries(carded))
    items.forEach(({ card }, i) =>
      found.oneOf(`${path}[${i}].card`, 'unit card', card, idsOf(scenario.components.units.cards)),
    );
  state.faceDown.forEach(({ cards }, i) => {
    for (const card of cards)
      found.oneOf(`faceDown[${i}].cards`, 'formation', card, idsOf(scenario.components.formations.cards));
  });
  if (found.problems.length > 0) return found.problems;

  checkUnits(found, state, (unit) => `units.${unit.side}[${units[unit.side].indexOf(unit)}]`);
  const labels = {
    smoke: state.smoke,
    trenches: state.trenches,
    control: state.control.map(({ hex }) => hex),
    'activation.path': activation?.path ?? [],
    fights: fights.flatMap(({ clash }) => clash?.from ?? []),
  };
  for (const [path, hexes] of Object.entries(labels)) for (const hex of hexes) found.onBoard(path, boardOf(state), hex);
  found.distinct(idsOf(reserve), (i) => `reserve[${i}].id`);
  found.insist(
    state.turn <= battleOf(state).turns,
    'too-late',
    'turn',
    `the battle ends after turn ${battleOf(state).turns}`,
  );
  for (const side of SIDES) {
    const { hand, shown, deck, discards } = state.cards[side];
    found.insist(
      hand.reduce(lessOne, shown).length === 0,
      'bad-cards',
      `cards.${side}.shown`,
      'a card that was shown must be in the hand',
    );
    found.insist(
      deck.blind <= state.neutral.length,
      'bad-cards',
      `cards.${side}.deck.blind`,
      'there are not so many neutral cards',
    );
    found.insist(
      usesCards(state) || hand.length + deck.known.length + deck.blind + discards.length === 0,
      'bad-cards',
      `cards.${side}`,
      'this battle has no command cards',
    );
    const selected = state.selected[side];
    if (selected !== null)
      found.oneOf(
        `selected.${side}`,
        'counter to place',
        selected,
        idsOf(reserve.filter((recruit) => recruit.side === side)),
      );
  }
  found.insist(
    state.cards.german.deck.blind + state.cards.soviet.deck.blind <= state.neutral.length,
    'bad-cards',
    'neutral',
    'the decks hold more neutral cards than there are',
  );
  return found.problems;
}

/** Whatever is half done must have the task that will finish it. */
function checkAgenda(state: State): readonly Problem[] {
  const found = new Findings();
  const { tasks } = agendaOf(state);
  const names = tasks.map(({ task }) => task);
  const insist = (holds: boolean, path: string, message: string): boolean =>
    found.insist(holds || state.outcome !== null, 'out-of-step', path, message);
  insist(
    !names[0] || ['begin-phase', 'check-victory', 'next-turn'].includes(names[0]),
    'agenda',
    'nothing on it leads on to the rest of the game',
  );
  insist((state.go !== null) === names.includes('end-go'), 'go', 'this does not agree with the agenda');
  insist(
    (state.activation !== null) === names.includes('end-activation'),
    'activation',
    'this does not agree with the agenda',
  );
  insist(
    state.fights.length === names.filter((name) => name === 'resolve-strikes' || name === 'spot').length,
    'fights',
    'this does not agree with the agenda',
  );
  insist(
    state.screened === (names.includes('lower-screen') && !names.includes('raise-screen')),
    'screened',
    'this does not agree with the agenda',
  );
  insist(
    state.faceDown.length === 0 || names.includes('deploy') || names.includes('turn-up'),
    'faceDown',
    'this does not agree with the agenda',
  );
  tasks.forEach(({ payload }, i) => {
    const parts = [payload, 'clash' in payload ? payload.clash : {}]
      .filter(isRecord)
      .flatMap(({ hex, from, hexes }) => [hex, from, hexes].flat());
    for (const hex of parts)
      if (typeof hex === 'string') found.onBoard(`agenda.tasks[${i}].payload`, boardOf(state), hex);
  });
  return found.problems;
}

export function checkState(state: State): readonly Problem[] {
  const problems = checkReferences(state);
  return problems.length > 0 ? problems : checkAgenda(state);
}
