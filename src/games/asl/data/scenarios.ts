import { customsPost } from './scenarios/customs-post.js';
import { harvestRide } from './scenarios/harvest-ride.js';
import { heightAndTown } from './scenarios/height-and-town.js';
import { marketSquare } from './scenarios/market-square.js';
import { morningMist } from './scenarios/morning-mist.js';
import { sawmillRoad } from './scenarios/sawmill-road.js';
import { smokeOnTheFarm } from './scenarios/smoke-on-the-farm.js';
import { stoneHall } from './scenarios/stone-hall.js';
import { stubbleFields } from './scenarios/stubble-fields.js';
import { thePocket } from './scenarios/the-pocket.js';

/** From the smallest to the largest. All are stand-ins: the places, the boards and the orders of battle are invented. */
export const scenarios = {
  'market-square': marketSquare,
  'the-customs-post': customsPost,
  'the-sawmill-road': sawmillRoad,
  'while-the-screen-lasts': smokeOnTheFarm,
  'fire-at-the-hall': stoneHall,
  'ride-through-the-rye': harvestRide,
  'across-the-stubble': stubbleFields,
  'the-pocket': thePocket,
  'before-the-mist-lifts': morningMist,
  'height-above-orlevka': heightAndTown,
};
