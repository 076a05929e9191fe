/**
 * Any game as a boardgame.io game, for its server, lobby, storage and transport. This entry does not load
 * boardgame.io: you pass it the `Server` and the `Client`.
 *
 * @module boardgame-io
 */
export { type BoardgameIoClient, follow, type Follower } from './follow.js';
export { type BoardgameIoGame, toBoardgameIo } from './game.js';
export { guardedServer } from './guard.js';
export type { HostOptions, Shown } from './referee.js';
export { type ClientState, readMatch, type Seen } from './seen.js';
export type { SetupData } from './setup.js';
export type { Answer } from './shelf.js';
