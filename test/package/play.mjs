import * as core from 'hexcounter';
import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import * as game from 'hexcounter/barbarossa';
import * as bots from 'hexcounter/bots';
import { doomsday } from 'hexcounter/doomsday';
import * as systems from 'hexcounter/systems';
import * as testing from 'hexcounter/testing';
import * as tools from 'hexcounter/tools';
import check from './game.cjs';

check('import', { core, systems, testing, game, assault, asl, doomsday, tools, bots });
