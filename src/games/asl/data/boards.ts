import type { Board } from '../map/index.js';
import { farmland } from './boards/farmland.js';
import { hills } from './boards/hills.js';
import { town } from './boards/town.js';

/** Our own boards 1, 2 and 3, which butt together in any order and either way up. */
export const boards: Readonly<Record<'town' | 'farmland' | 'hills', Board>> = { town, farmland, hills };
