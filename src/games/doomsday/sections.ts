// Each section of the rules keeps its own commands, events and state beside its code. This gathers them.
import { gather } from '../../core/sections.js';
import * as activation from './rules/activation/terms.js';
import * as air from './rules/air/terms.js';
import * as bookkeeping from './rules/bookkeeping/terms.js';
import * as combat from './rules/combat/terms.js';
import * as logistics from './rules/logistics/terms.js';
import * as losses from './rules/losses/terms.js';
import * as movement from './rules/movement/terms.js';
import * as politics from './rules/politics/terms.js';
import * as weapons from './rules/weapons/terms.js';

const SECTIONS = [bookkeeping, logistics, air, weapons, activation, movement, combat, losses, politics] as const;

export const QUESTIONS = ['opening' as const, ...SECTIONS.flatMap((section) => section.QUESTIONS)];

export const commands = gather(SECTIONS, 'commands');
export const events = gather(SECTIONS, 'events');
export const sentences = gather(SECTIONS, 'sentences');
export const stateFields = gather(SECTIONS, 'stateFields');
export const initial = gather(SECTIONS, 'initial');
