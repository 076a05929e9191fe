// 9.2: the rows of the supply table, each with what bars it and what it does.
import { barred, refusal } from '../../../../core/citation.js';
import { capitalised } from '../../../../core/lists.js';
import type { CommandOf } from '../../commands.js';
import type { State } from '../../state.js';
import { type Side, SIDE_NAMES, withSide } from '../../terms.js';
import { LIMITS } from '../../tracks.js';
import type { Play, Refusal } from '../../types.js';
import { moveTrack } from '../bookkeeping/tracks.js';
import { supplyCost } from '../communications/chain.js';
import { hasSnafu, notOnMap } from '../forces.js';
import { removeSnafu } from '../losses/snafu.js';
import { hqMuster, hqPost, unitMuster, unitPost } from '../muster.js';
import { checkFortify, fortify } from './fieldworks.js';
import { barsRefresh, refreshHq } from './hq-refresh.js';
import { barsPaying, barsPurchase, pay, PRICES } from './prices.js';
import { FIELDWORKS, SHORTAGES } from './terms.js';

export type Purchase = CommandOf<
  'refresh-hq' | 'clear-refugees' | 'improve-infrastructure' | 'fortify' | 'restore-sam' | 'end-shortage'
>;

interface Row<Command> {
  readonly check: (state: State, command: Command) => Refusal | undefined;
  readonly buy: (play: Play, command: Command) => void;
}

const INFRASTRUCTURE_GAIN = 2;

function checkFunds(state: State, side: Side, price: number, what: string): Refusal | undefined {
  const barring = barsPaying(state, side, price);
  return barring && barred(barring, what);
}

const TABLE: { readonly [Type in Purchase['type']]: Row<CommandOf<Type>> } = {
  'refresh-hq': {
    check(state, { side, hq: id }) {
      const hq = hqPost(state, id);
      if (hq?.side !== side) return notOnMap('9.2', side, id, 'HQ');
      const barring = barsRefresh(state, hq);
      return barring && barred(barring, hq.name, { units: [id] });
    },
    buy(play, { hq: id }) {
      const hq = hqPost(play.state, id);
      if (hq) refreshHq(play, hq, '9.2');
    },
  },

  'clear-refugees': {
    check(state, { type, side }) {
      if (side !== 'nato') return refusal('wrong-side', '14.5', 'Only NATO clears refugees');
      if (state.refugees.waiting === 0) return refusal('no-refugees', '14.5', 'The refugee box is empty');
      return checkFunds(state, side, PRICES[type], 'Clearing refugees');
    },
    buy(play, { type, side }) {
      const waiting = play.state.refugees.waiting - 1;
      pay(play, side, PRICES[type]);
      play.set({ refugees: { ...play.state.refugees, waiting } });
      play.emit({ type: 'refugees-cleared', rule: '14.5', waiting });
    },
  },

  'improve-infrastructure': {
    check: (state, { type, side }) =>
      state.tracks[side].infrastructure >= LIMITS.infrastructure.most
        ? refusal('at-limit', '9.1.1', `The infrastructure of ${SIDE_NAMES[side]} is at its limit`)
        : checkFunds(state, side, PRICES[type], 'Improving infrastructure'),
    buy(play, { type, side }) {
      pay(play, side, PRICES[type]);
      moveTrack(play, side, 'infrastructure', INFRASTRUCTURE_GAIN, '9.2');
    },
  },

  fortify: {
    check: (state, command) => checkFortify(state, command),
    buy: (play, command) => fortify(play, command),
  },

  'restore-sam': {
    check: (state, { type, side }) =>
      state.sams[side].suppressed === 0
        ? refusal('not-suppressed', '9.2', `${capitalised(SIDE_NAMES[side])} has no suppressed SAM marker`)
        : checkFunds(state, side, PRICES[type], 'Restoring a SAM marker'),
    buy(play, { type, side }) {
      const { sams } = play.state;
      const ready = sams[side].ready + 1;
      pay(play, side, PRICES[type]);
      play.set({ sams: withSide(sams, side, { ready, suppressed: sams[side].suppressed - 1 }) });
      play.emit({ type: 'sam-restored', rule: '9.2', side, ready });
    },
  },

  'end-shortage': {
    check(state, { side, unit: id, snafu }) {
      const unit = unitPost(state, id);
      if (unit?.side !== side) return notOnMap('9.2', side, id);
      if (!hasSnafu(unit, snafu))
        return refusal('no-marker', '9.2', `${unit.name} is not marked ${snafu.replace('-', ' ')}`, { units: [id] });
      const barring = barsPurchase(state, unit, PRICES[snafu]);
      return barring && barred(barring, unit.name, { units: [id] });
    },
    buy(play, { side, unit: id, snafu }) {
      const unit = unitPost(play.state, id);
      if (unit) pay(play, side, supplyCost(play.state, unit, PRICES[snafu]));
      removeSnafu(play, id, snafu, '9.2');
    },
  },
};

const rowOf = ({ type }: Purchase): Row<Purchase> => TABLE[type] as Row<Purchase>;

export const checkPurchase = (state: State, purchase: Purchase): Refusal | undefined =>
  rowOf(purchase).check(state, purchase);

export const buy = (play: Play, purchase: Purchase): void => rowOf(purchase).buy(play, purchase);

/** All that a side might buy, before the checks. Those that need no line come first, being the quickest to check. */
export function wares(state: State, side: Side): Purchase[] {
  const found: Purchase[] = [
    { type: 'improve-infrastructure', side },
    { type: 'clear-refugees', side },
    { type: 'restore-sam', side },
  ];
  for (const { spent, id } of hqMuster(state, side).posts) if (spent) found.push({ type: 'refresh-hq', side, hq: id });
  for (const { snafus, id } of unitMuster(state, side).posts) {
    if (!snafus) continue;
    for (const snafu of SHORTAGES)
      if (snafus.includes(snafu)) found.push({ type: 'end-shortage', side, unit: id, snafu });
  }
  for (const kind of FIELDWORKS) found.push({ type: 'fortify', side, kind });
  return found;
}
