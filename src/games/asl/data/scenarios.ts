import { acrossTheStubble } from './scenarios/across-the-stubble.js';
import { beforeTheMistLifts } from './scenarios/before-the-mist-lifts.js';
import { fireAtTheHall } from './scenarios/fire-at-the-hall.js';
import { heightAboveOrlevka } from './scenarios/height-above-orlevka.js';
import { marketSquare } from './scenarios/market-square.js';
import { rideThroughTheRye } from './scenarios/ride-through-the-rye.js';
import { theCustomsPost } from './scenarios/the-customs-post.js';
import { thePocket } from './scenarios/the-pocket.js';
import { theSawmillRoad } from './scenarios/the-sawmill-road.js';
import { whileTheScreenLasts } from './scenarios/while-the-screen-lasts.js';

/** From the smallest to the largest. All are stand-ins: the places, the boards and the orders of battle are invented. */
export const scenarios = {
  'market-square': marketSquare,
  'the-customs-post': theCustomsPost,
  'the-sawmill-road': theSawmillRoad,
  'while-the-screen-lasts': whileTheScreenLasts,
  'fire-at-the-hall': fireAtTheHall,
  'ride-through-the-rye': rideThroughTheRye,
  'across-the-stubble': acrossTheStubble,
  'the-pocket': thePocket,
  'before-the-mist-lifts': beforeTheMistLifts,
  'height-above-orlevka': heightAboveOrlevka,
};
