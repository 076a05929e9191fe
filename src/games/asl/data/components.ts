import type { Components } from '../components.js';
import { closeCombat } from './close-combat-table.js';
import { units } from './counters.js';
import { fire, incrementalFire } from './fire-tables.js';
import { nations } from './nations.js';
import { weapons } from './weapons.js';

export const components: Components = { fire, incrementalFire, closeCombat, units, weapons, nations };
