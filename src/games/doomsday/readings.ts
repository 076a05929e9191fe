// The places where players could fairly read the book in two ways. The first answer to each is the default.
import { type Chosen, readingCodecs, type ReadingTable } from '../../core/readings.js';
import type { RuleId } from './citations.js';

export const readings = {
  randomEvents: {
    rules: ['3.10', '7.7.2', '7.7.4.1'],
    question: "When does a chit's random event happen?",
    answers: {
      'on-draw': 'As the chit is drawn, before any neighbour has joined',
      'in-combat': 'Once both sides have named their units, so that a supporting unit may take a SNAFU marker',
    },
  },
  heavyBarrage: {
    rules: ['7.7.4.3'],
    question: 'After level D artillery, what of the losses that a size step and three hexes of retreat cannot pay?',
    answers: {
      capped: 'They are excused',
      eliminates: 'They eliminate the defenders',
    },
  },
  pointsForLosses: {
    rules: ['7.7.10'],
    question: 'How many victory points may pay for the losses of one combat?',
    answers: {
      one: 'One, or two under a defensive commander',
      any: 'One for each loss',
    },
  },
  exploitation: {
    rules: ['7.7.12'],
    question: 'May an exploiting unit attack?',
    answers: {
      'move-only': 'No, it only moves',
      'may-attack': 'Yes, in a meeting engagement',
    },
  },
  objectives: {
    rules: ['8.2.4'],
    question: 'When is an objective claimed?',
    answers: {
      'victory-check': 'Only in the victory check phase',
      'at-once': 'Also when the Warsaw Pact enters its hex, or a side wins a combat there',
    },
  },
} as const satisfies ReadingTable<RuleId>;

/** The answer that a game is played by, for each rule that can be read in two ways. */
export type Readings = Chosen<typeof readings>;
export const { All: Readings, Some: SomeReadings, withDefaults: readingsOr } = readingCodecs(readings);
