import type { Atlas } from '../../../core/display/picture.js';
import { atlasOf } from '../../../hex/atlas.js';
import type { Scenario } from '../scenario.js';
import { theatreFor } from '../theatre.js';

export const atlas = (scenario: Scenario): Atlas => atlasOf(scenario.title, theatreFor(scenario).board, scenario.board);
