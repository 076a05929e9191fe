import { doomsday } from 'hexcounter/doomsday';
import { describe } from 'vitest';
import { showsItself } from '../support/display.js';

describe('in random play', () => showsItself(doomsday, doomsday.scenarios, { most: 1200, every: 100 }));
