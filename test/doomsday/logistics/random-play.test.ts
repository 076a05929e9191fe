import { doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';

const STRATEGIC = ['weather', 'communications', 'reinforcement', 'supply'];

function valid(result) {
  if (result._tag === 'Left') throw new Error(JSON.stringify(result.left));
  return result.right;
}

test('4.3 the campaign’s whole schedule comes in, and every command listed on the way is accepted', () => {
  const campaign = doomsday.scenarios.campaign;
  const start = { ...campaign.start, franceEntered: 1 };
  const schedule = campaign.schedule.filter(({ afterEntry }) => afterEntry !== 0);
  let state = valid(doomsday.setup({ ...campaign, start, schedule }, { seed: 'logistics' }));
  for (let count = 0; !state.outcome; count++) {
    const [{ side, decline }] = doomsday.pending(state);
    const isOurs = STRATEGIC.includes(state.phase);
    const legal = isOurs || !decline ? doomsday.legal(state, side) : [decline];
    if (isOurs) for (const command of legal.slice(0, 12)) valid(doomsday.preview(state, command));
    state = valid(doomsday.apply(state, legal[(count * 7) % legal.length])).state;
  }
  const due = schedule
    .filter(({ turn, afterEntry }) => (turn ?? 1 + afterEntry) <= state.turn)
    .flatMap(({ ids }) => ids ?? []);
  expect(due.length).toBeGreaterThan(50);
  expect(state.boxes.reinforcements.filter((id) => due.includes(id))).toEqual([]);
  expect(valid(doomsday.load(doomsday.save(state)))).toEqual(state);
});
