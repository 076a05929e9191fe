import { heightAndTown } from './scenarios/height-and-town.js';
import { marketSquare } from './scenarios/market-square.js';
import { morningMist } from './scenarios/morning-mist.js';

/** From the smallest to the largest. All are stand-ins: the places, the boards and the orders of battle are invented. */
export const scenarios = {
  'market-square': marketSquare,
  'before-the-mist-lifts': morningMist,
  'height-above-orlevka': heightAndTown,
};
