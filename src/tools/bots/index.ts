/**
 * A plain, sensible bot for each game, which knows only its view.
 *
 * @module bots
 */
export { randomBot } from '../bot.js';
export { barbarossaBot } from './barbarossa/index.js';
export { doomsdayBot } from './doomsday/index.js';
export { assaultBot } from './assault/index.js';
export { aslBot } from './asl/index.js';
