// National traits, all from the rulebook (A15.1, A18.2 and A25).
import type { Nation } from '../components.js';

export const nations: readonly Nation[] = [
  { id: 'german', name: 'German', leaderCreation: -1 },
  { id: 'ss', name: 'SS', kin: 'german', defies: ['russian'], leaderCreation: -1 },
  { id: 'russian', name: 'Russian', deploys: 'never', heatOfBattle: 2, leaderCreation: 1 },
  {
    id: 'partisan',
    name: 'Partisan',
    stealthy: ['none'],
    neverDisrupted: true,
    neverSurrenders: true,
    elr: 5,
    heatOfBattle: 1,
  },
  { id: 'american', name: 'American', leaderCreation: -1 },
  { id: 'british', name: 'British', neverCowers: ['elite', 'first'], heatOfBattle: -1, leaderCreation: -1 },
];
