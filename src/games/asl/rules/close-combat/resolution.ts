// Rolling the declared attacks (A11.11, A11.12). Their losses wait until all have been rolled.
import { closeCombatOdds } from '../../tables.js';
import { Count, enemyOf, Ref, Refs, Side } from '../../terms.js';
import type { Unit } from '../../state.js';
import { ask, type Play, step } from '../../types.js';
import { mark, note } from '../changes.js';
import { rollDice, selectUnits } from '../dice.js';
import { noSuchUnit } from '../modifiers.js';
import { needsRefiguring, promoteInCombat } from '../promotions/close-combat.js';
import { PROMOTES } from '../promotions/creation.js';
import { findUnit, findUnits, refOf, refsOf } from '../units.js';
import { fightersAmong, fightersOf, fightOf, isAmong, ownFighter, recordAttack } from './fight.js';
import { sufferLosses } from './losses.js';
import { effectOf, reckon } from './odds.js';
import type { Fate } from './terms.js';
import { infiltration } from './withdrawal.js';

const INFILTRATES = 2;
const LETS_SLIP = 12;

/** Rolls every attack that has been declared and not yet rolled, in that order, and then applies them all. */
export const resolveAttacks = step('resolve-attacks', {}, (play) => {
  const { attacks } = fightOf(play.state);
  play.later(...attacks.flatMap(({ fates }, index) => (fates ? [] : rollAttack({ index }))), sufferLosses());
});

/** An attack lapses if Infiltration has taken away all of its attackers or all of its targets. */
const rollAttack = step('roll-attack', { index: Count }, (play, { index }) => {
  const { attacks, only } = fightOf(play.state);
  const attack = attacks[index];
  const reckoned = attack && reckon(play.state, attack);
  if (!attack || !reckoned) return recordAttack(play, index, { fates: [] });
  const { side } = attack;
  const attackers = refsOf(reckoned.attackers);
  const { dice, total } = rollDice(play, 'A11.11', `the attack by ${attackers.join(', ')}`);
  recordAttack(play, index, { dice });
  const leader = total === PROMOTES ? promoteInCombat(play, index, reckoned) : undefined;
  const created = leader ? [refOf(leader)] : [];
  play.later(figureAttack({ index }));
  if (only) {
    if (side !== play.state.attacker) for (const unit of reckoned.attackers) note(play, unit, { struck: true });
  } else if (total === INFILTRATES) {
    play.later(infiltration({ side, units: [...attackers, ...created] }));
  } else if (total === LETS_SLIP) {
    play.later(infiltration({ side: enemyOf(side), units: refsOf(fightersOf(play.state, enemyOf(side))) }));
  }
  play.later(...created.map((unit) => refigure({ unit })));
});

/** The enemy's DR are read again, as if the new leader had been there all along (A18.12). */
const refigure = step('refigure-attacks', { unit: Ref }, (play, { unit }) => {
  const { state } = play;
  const leader = findUnit(state, unit);
  if (leader?.location !== fightOf(state).location) return;
  for (const [index, attack] of fightOf(state).attacks.entries()) {
    if (needsRefiguring(state, attack, leader)) play.later(figureAttack({ index }));
  }
});

/** Works out what an attack's Original DR does. It may be run again, if the odds change before the losses are taken. */
const figureAttack = step('figure-attack', { index: Count }, (play, { index }) => {
  const attack = fightOf(play.state).attacks[index];
  const reckoned = attack && reckon(play.state, attack);
  if (!attack?.dice || !reckoned) return;
  const { side, dice } = attack;
  const { attackers, targets: reckonedTargets, ...figures } = reckoned;
  const [coloured = 0, white = 0] = dice;
  const targets = reckonedTargets.map(({ unit, modifiers, drm }) => {
    const final = coloured + white + drm;
    return { unit: refOf(unit), modifiers, drm, final, effect: effectOf(attack, figures.kill, final) };
  });
  const defenders = targets.map(({ unit }) => unit);
  play.emit({
    type: 'attack-rolled',
    rule: 'A11.11',
    side,
    attackers: refsOf(attackers),
    defenders,
    ...figures,
    dice,
    targets,
  });
  for (const { unit } of reckonedTargets) if (unit.broken) mark(play, unit, 'A10.62', { dm: true });

  const suffering = (...effects: readonly Fate['effect'][]): Fate[] =>
    targets.filter(({ effect }) => effects.includes(effect)).map(({ unit, effect }) => ({ unit, effect }));
  const atRisk = findUnits(
    play.state,
    suffering('partial-kill').map(({ unit }) => unit),
  );
  const reduced = selectUnits(play, atRisk).map((unit): Fate => ({ unit: refOf(unit), effect: 'partial-kill' }));
  const cornered = suffering('partial-capture');
  const fates = [...suffering('eliminated', 'captured'), ...reduced, ...(cornered.length === 1 ? cornered : [])];
  const { kill } = closeCombatOdds(play.state.scenario.components, figures.attack, figures.defence);
  recordAttack(play, index, { kill, fates });
  if (cornered.length > 1) play.later(captive({ index, side: enemyOf(side), among: cornered.map(({ unit }) => unit) }));
});

function giveUp(play: Play, index: number, unit: Unit | undefined): void {
  const { fates = [] } = fightOf(play.state).attacks[index] ?? {};
  if (unit) recordAttack(play, index, { fates: [...fates, { unit: refOf(unit), effect: 'partial-capture' }] });
}

/** The side that suffers a partial capture chooses on whom it falls (A20.22). */
const captive = ask(
  'captive',
  { index: Count, side: Side, among: Refs },
  {
    side: (_, { side }) => side,
    rule: 'A20.22',
    isOpen: (state, { side, among }) => fightersAmong(state, side, among).length > 0,
    about: (state, { among }) => ({ units: among, hexes: [fightOf(state).location] }),
    options: (state, { side, among }) =>
      fightersAmong(state, side, among).map(({ id }) => ({ type: 'give-up', side, unit: id })),
    on: {
      'give-up': {
        check(state, { side, unit: name }, { among }) {
          const unit = ownFighter(state, side, name);
          return unit && isAmong(unit, among) ? undefined : noSuchUnit('A20.22', name);
        },
        answer: (play, { side, unit }, { index }) => giveUp(play, index, ownFighter(play.state, side, unit)),
      },
    },
  },
);
