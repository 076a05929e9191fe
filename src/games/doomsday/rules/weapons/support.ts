// 16.0: the support roll that comes first in most of this section, as a refusal and as a preview.
import { barred } from '../../../../core/citation.js';
import { capitalised } from '../../../../core/lists.js';
import type { State } from '../../state.js';
import { type Asset, type Nation, NATION_NAMES } from '../../terms.js';
import type { Preview, Refusal } from '../../types.js';
import { barsSupport, chanceOfAtMost, eitherWay } from '../bookkeeping/support.js';

export function refusesSupport(state: State, nation: Nation, asset: Asset): Refusal | undefined {
  const found = barsSupport(state, nation, asset);
  return found && barred(found, capitalised(NATION_NAMES[nation]));
}

export function previewSupport(state: State, nation: Nation, asset: Asset, modifier = 0): Preview {
  const support = state.support[nation][asset];
  return { totals: { support }, outcomes: eitherWay(chanceOfAtMost(support - modifier)) };
}
