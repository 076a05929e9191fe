// A squad loses its leader, and then passes its Leader Loss Morale Check with nothing to spare. Is it pinned? A7.8 speaks
// of a check called for by the IFT, and A10.3 of any.
import { test } from 'node:test';
import { asl, unit } from 'hexcounter/asl';
import { given } from 'hexcounter/testing';

const units = [
  unit('firers', 'german-4-6-7', 'D1'),
  unit('reserve', 'german-4-6-7', 'A1'),
  unit('leader', 'russian-8-0', 'D3'),
  unit('squad', 'russian-4-4-7', 'D3'),
];

const losingTheLeader = (exactPassPins) =>
  given(asl, { phase: 'prep-fire', units }, { readings: { exactPassPins } })
    .dice([4, 2]) // the shot: a NMC
    .dice([6, 6], 6) // the leader is wounded, and mortally
    .dice([2, 2]) // the squad passes the NMC with ease
    .dice([4, 3]) // and the LLMC exactly
    .when({ type: 'fire', side: 'axis', firers: ['firers'], target: 'D3' })
    .expectUnit('leader', null);

test('by default it is pinned', () => {
  losingTheLeader('any').expectUnit('squad', { pinned: true });
});

test('if only fire pins, it is not', () => {
  losingTheLeader('fire-only').expectUnit('squad', { pinned: undefined });
});
