import { barbarossa, type State } from 'hexcounter/barbarossa';
import { toBoardgameIo } from 'hexcounter/boardgame-io';
import { randomBot } from 'hexcounter/bots';
import type { Doomsday } from 'hexcounter/doomsday';
import type { Bot } from 'hexcounter/tools';

export const bot: Bot<Doomsday> = randomBot;

export const turnOf = (state: State): number => barbarossa.view(state, 'axis').turn;

// @ts-expect-error the game has no such side
export const wrong = (state: State): unknown => barbarossa.legal(state, 'german');

export const online: string = toBoardgameIo(barbarossa).name;

// @ts-expect-error the game has no such scenario
String(barbarossa.scenarios.teachng);
// @ts-expect-error nor has it under house rules
String(barbarossa.withHouseRules({ name: 'Ours' }).scenarios.teachng);

// These have no annotation, so their declarations must name what is inferred.
export const wrap = (state: State) => ({ state });
export const housed = barbarossa.withHouseRules({ name: 'Ours' });
export const started = barbarossa.setup(barbarossa.scenarios.teaching, { seed: 'x' });
export const asked = (state: State) => [barbarossa.pending(state), barbarossa.view(state, 'axis')] as const;
