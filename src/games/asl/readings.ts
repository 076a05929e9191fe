// The places where players could fairly read the book in two ways. The first answer to each is the default.
import { type Chosen, readingCodecs, type ReadingTable } from '../../core/readings.js';
import type { RuleId } from './citations.js';

export const readings = {
  exactPassPins: {
    rules: ['A7.8', 'A10.3'],
    question: 'Which Morale Check pins a unit that passes it exactly?',
    answers: {
      any: 'Any, a LLMC too',
      'fire-only': 'Only one that the IFT calls for',
    },
  },
} as const satisfies ReadingTable<RuleId>;

/** The answer that a game is played by, for each rule that can be read in two ways. */
export type Readings = Chosen<typeof readings>;
export const { All: Readings, Some: SomeReadings, withDefaults: readingsOr } = readingCodecs(readings);
