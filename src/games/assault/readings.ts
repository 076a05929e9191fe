// The places where players could fairly read the book in two ways. The first answer to each is the default.
import { type Chosen, readingCodecs, type ReadingTable } from '../../core/readings.js';
import type { RuleId } from './citations.js';

export const readings = {
  afterFallback: {
    rules: ['6.5'],
    question: 'What becomes of a Fallback marker at the end of the turn?',
    answers: {
      recovered: 'It goes, and the unit has recovered',
      suppressed: 'It turns to Suppressed for a further turn',
    },
  },
} as const satisfies ReadingTable<RuleId>;

/** The answer that a game is played by, for each rule that can be read in two ways. */
export type Readings = Chosen<typeof readings>;
export const { All: Readings, Some: SomeReadings, withDefaults: readingsOr } = readingCodecs(readings);
