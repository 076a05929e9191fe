import type { Handlers } from '../../../../core/tasks.js';
import type { PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Asl } from '../../types.js';
export const moppingOptions = (_state: State, _side: Side): PlayerCommand[] => [];
export const moppingUp: Handlers<Asl, object> = {};
