// The games on offer, each with a bot. The server and its clients share this list.
import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { aslBot, assaultBot, barbarossaBot, doomsdayBot } from 'hexcounter/bots';
import { doomsday } from 'hexcounter/doomsday';

export const games = {
  barbarossa: { game: barbarossa, bot: barbarossaBot },
  assault: { game: assault, bot: assaultBot },
  asl: { game: asl, bot: aslBot },
  doomsday: { game: doomsday, bot: doomsdayBot },
};
