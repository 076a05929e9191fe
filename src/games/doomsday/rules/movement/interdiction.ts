// 10.4.2: aircraft against a road column, and against an HQ that sets out.
import { barred, refusal } from '../../../../core/citation.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { Count, Id, Side } from '../../terms.js';
import { ask, type Bar, type Play, type Refusal, step } from '../../types.js';
import { facesInterdiction, interdiction } from '../air/interdiction.js';
import { loseSize } from '../bookkeeping/attrition.js';
import { unitPost } from '../muster.js';
import type { Post } from '../posts.js';
import { barsTerrain, deploy, deployments } from './deployment.js';
import { ENDS_IN_FALLOUT } from './fallout.js';

/** Whether the enemy has its chance before this force takes a first step. */
export const isExposedHq = (state: State, force: Post): boolean =>
  force.isHq &&
  (state.phase === 'pact-activation' || state.phase === 'nato-activation') &&
  facesInterdiction(state, force.side);

/** A unit has entered a hex in road column, with so many sixths of a point left. */
export function exposeColumn(play: Play, { side, id }: Unit, left: number): void {
  if (!facesInterdiction(play.state, side)) return;
  play.later(interdiction({ side, action: 'road-column', forces: [id] }), afterInterdiction({ side, unit: id, left }));
}

const columnFields = { side: Side, unit: Id, left: Count };
interface Column {
  readonly side: Side;
  readonly unit: string;
  readonly left: number;
}

const afterInterdiction: MakeTask<Column> = step('after-column-interdiction', columnFields, (play, column) => {
  const unit = unitPost(play.state, column.unit);
  if (!unit || !play.state.thwarted.includes(unit.id)) return;
  if (play.state.fallout.includes(unit.hex)) loseSize(play, unit.id, '10.4.2');
  else play.later(interdictedColumn(column));
});

const barsHalting = (state: State, unit: Unit, left: number, terrain?: string): Bar | undefined =>
  state.fallout.includes(unit.hex) ? ENDS_IN_FALLOUT : barsTerrain(state, unit, { allowance: left, spent: 0 }, terrain);

const checkNamed = (id: string, { unit }: Column): Refusal | undefined =>
  id === unit ? undefined : refusal('not-interdicted', '10.4.2', 'That is not the interdicted unit', { units: [unit] });

const interdictedColumn: MakeTask<Column> = ask('interdicted-column', columnFields, {
  side: (_, { side }) => side,
  rule: '10.4.2',
  isOpen: (state, { unit }) => unitPost(state, unit) !== undefined,
  about: (_, { unit }) => ({ units: [unit] }),
  options(state, { side, unit: id, left }) {
    const unit = unitPost(state, id);
    const halts = unit ? deployments(state, unit, (terrain) => barsHalting(state, unit, left, terrain)) : [];
    return [...halts, { type: 'stay-in-column', side, unit: id }];
  },
  on: {
    deploy: {
      check(state, { unit: id, terrain }, column) {
        const unit = unitPost(state, column.unit);
        const barring = unit && barsHalting(state, unit, column.left, terrain);
        return checkNamed(id, column) ?? (barring && barred(barring, unit.name, { units: [id], hexes: [unit.hex] }));
      },
      answer: (play, { terrain }, { unit, left }) => deploy(play, unit, left, terrain),
    },
    'stay-in-column': {
      check: (_, { unit }, column) => checkNamed(unit, column),
      answer: (play, { unit }) => loseSize(play, unit, '10.4.2'),
    },
  },
});
