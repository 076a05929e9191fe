// The Close Combat Phase (A3.8): each Location in turn, in the order of A11.
import { refusal } from '../../../../core/citation.js';
import { flag } from '../../../../core/codec.js';
import { unique } from '../../../../core/lists.js';
import type { State } from '../../state.js';
import { enemyOf, Label, type Side, SIDES } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { sweep } from '../changes.js';
import { reveal, unhide } from '../concealment/covering.js';
import { noSuchLocation } from '../modifiers.js';
import { isDummy } from '../personnel.js';
import { declareEscapes, forgetPrisoners } from '../prisoners/escape.js';
import { settle } from '../settle.js';
import { boardOf, defenderOf, isBorne, placeAt, placeOf, rebelsAt, refOf, rosterOf, unitsAt } from '../units.js';
import { ambush } from './ambush.js';
import { declareAttacks } from './attacks.js';
import { beginFight, fightOf, record } from './fight.js';
import { declareHandToHand } from './hand-to-hand.js';
import { endFight, failToWithdraw } from './melee.js';
import { commitment, pairing } from './pairing.js';
import { resolveAttacks } from './resolution.js';
import { ambushWithdrawal, declareWithdrawals, withdrawal } from './withdrawal.js';

const isThere = (state: State, side: Side, location: string): boolean =>
  unitsAt(state, side, location).length > 0 || rebelsAt(state, side, location).length > 0;

const isShared = (state: State, location: string): boolean =>
  isThere(state, defenderOf(state), location) && isThere(state, state.attacker, location);

function sharedLocations(state: State): string[] {
  const foes = rosterOf(state, defenderOf(state));
  const hasCaptives = isBorne(state, 'guard');
  // Unless there are prisoners, who may be in revolt, only an enemy who is in play can share a Location.
  const engaged = state.units[state.attacker].filter(
    (unit) => (hasCaptives || foes.at(placeOf(state, unit)).length > 0) && isShared(state, unit.location),
  );
  return unique(engaged.map(({ location }) => location));
}

export const closeCombatPhase = step('close-combat-phase', {}, (play) =>
  play.later(declareEscapes(), findFights(), endFights()),
);

const endFights = step('end-fights', {}, (play) => {
  sweep(play, ['advanced', 'struck']);
  forgetPrisoners(play);
});

/** Hidden units that share a Location with the enemy appear first, under a "?" (A11.19). */
const findFights = step('find-fights', {}, (play) => {
  const { state } = play;
  const contested = sharedLocations(state)
    .sort((one, other) => placeAt(state, one).index - placeAt(state, other).index)
    .map((location): State['contested'][number] => {
      const hiding = SIDES.flatMap((side) => unitsAt(state, side, location)).filter(({ hidden }) => hidden);
      for (const unit of hiding) unhide(play, unit, 'A11.19');
      return { location, ...(hiding.length > 0 && { sprung: true }) };
    });
  play.set({ contested });
  play.later(nextFight());
});

const nextFight = step('next-fight', {}, (play) => {
  const contested = play.state.contested.filter(({ location }) => isShared(play.state, location));
  play.set({ contested });
  const [first] = contested;
  if (first) play.later(contested.length > 1 ? chooseFight() : fightIn({ location: first.location }));
});

/** The ATTACKER picks the order (A11.12). To pass is to take the first Location that is listed. */
const chooseFight = ask(
  'close-combat',
  {},
  {
    side: ({ attacker }) => attacker,
    rule: 'A11.12',
    isOpen: ({ contested }) => contested.length > 0,
    about: ({ contested }) => ({ hexes: contested.map(({ location }) => location) }),
    decline: 'pass',
    options: ({ contested }, _, side) => contested.map(({ location }) => ({ type: 'fight', side, location })),
    on: {
      pass: {
        answer: (play) => play.later(...play.state.contested.slice(0, 1).map(({ location }) => fightIn({ location }))),
      },
      fight: {
        check(state, { location }) {
          const label = boardOf(state).place(location)?.label;
          if (label === undefined) return noSuchLocation(location);
          if (state.contested.some((each) => each.location === label)) return undefined;
          return refusal('no-close-combat', 'A11.1', `There is no Close Combat to resolve in ${label}`, {
            hexes: [label],
          });
        },
        answer: (play, { location }) => play.later(fightIn({ location: placeAt(play.state, location).label })),
      },
    },
  },
);

/** Concealed units show their strength and keep their "?". A Dummy has none to show (A11.19). */
function showStrengths(play: Play, location: string): void {
  const concealed = SIDES.flatMap((side) => unitsAt(play.state, side, location))
    .filter((unit) => unit.concealed)
    .sort((one, other) => (refOf(one) < refOf(other) ? -1 : 1));
  for (const unit of concealed.filter(isDummy)) reveal(play, unit, 'A11.19');
  if (!isShared(play.state, location)) return;
  const shown = concealed
    .filter((unit) => !isDummy(unit))
    .map((unit) => ({
      unit: refOf(unit),
      type: unit.type,
      ...(unit.wounded && { wounded: unit.wounded }),
      ...(unit.heroic && { heroic: unit.heroic }),
    }));
  record(play, { shown });
  for (const { unit, type } of shown) play.emit({ type: 'strength-shown', rule: 'A11.19', unit, unitType: type });
}

const fightIn = step('fight-in', { location: Label }, (play, { location }) => {
  const { contested } = play.state;
  const sprung = contested.some((each) => each.location === location && each.sprung);
  play.set({ contested: contested.filter((each) => each.location !== location) });
  beginFight(play, 'A11.1', location);
  showStrengths(play, location);
  play.later(ambush({ sprung }), settle(), exchangeBlows(), failToWithdraw(), endFight(), nextFight());
});

const setBreakout = step('set-breakout', { isBreakout: flag }, (play, stage) => record(play, stage));

/**
 * Both sides declare and then both roll (A11.12), unless an ambusher makes all his attacks first (A11.32). Escaping
 * prisoners come even before him (A11.33, A11.34).
 */
const exchangeBlows = step('exchange-blows', {}, (play) => {
  const { state } = play;
  const { ambusher } = fightOf(state);
  const sides = [state.attacker, defenderOf(state)];
  const slipAway = ambusher ? [ambushWithdrawal({ side: ambusher })] : [];
  const attacks = ambusher
    ? [declareAttacks({ side: ambusher }), declareAttacks({ side: enemyOf(ambusher) })]
    : [commitment({ side: defenderOf(state) }), ...sides.map((side) => declareAttacks({ side })), resolveAttacks()];
  play.later(
    ...slipAway,
    ...sides.map((side) => pairing({ side })),
    ...sides.map((side) => declareWithdrawals({ side })),
    ...sides.map((side) => declareHandToHand({ side })),
    setBreakout({ isBreakout: true }),
    ...sides.map((side) => declareAttacks({ side })),
    setBreakout({ isBreakout: false }),
    ...attacks,
    ...sides.map((side) => withdrawal({ side })),
    ...slipAway,
  );
});
