// The places where players could fairly read the book in two ways. The first answer to each is the default.
import { type Chosen, readingCodecs, type ReadingTable } from '../../core/readings.js';
import type { RuleId } from './citations.js';

export const readings = {
  commandShift: {
    rules: ['10.4.7', '11.4'],
    question: 'When do Soviet units that are out of command lose a column?',
    answers: {
      always: 'In attack and in defence',
      'attack-only': 'Only when they attack',
    },
  },
  moscowFalls: {
    rules: ['3.3', '19.1'],
    question: 'When does Moscow win the game for the Axis?',
    answers: {
      'on-entry': 'As soon as an Axis unit enters it',
      'on-control': 'When the Axis controls it in the end phase',
    },
  },
  missedOrders: {
    rules: ['18.1'],
    question: 'How long does a missed Hitler order cost points?',
    answers: {
      'until-met': 'In every turn until it is met',
      once: 'Only in its own turn',
    },
  },
  zocAfterOverrun: {
    rules: ['7.1.7', '9.8'],
    question: 'Which zones of control end the move of German armour after an overrun?',
    answers: {
      'anti-armour': 'Only those that stop armour anyway',
      any: 'Any enemy zone',
    },
  },
  compulsoryTargets: {
    rules: ['10.2', '10.2.1'],
    question: 'Whom must the Soviets attack?',
    answers: {
      'all-but-finns': 'Every adjacent Axis unit but the Finns',
      germans: 'Only German units',
    },
  },
} as const satisfies ReadingTable<RuleId>;

/** The answer that a game is played by, for each rule that can be read in two ways. */
export type Readings = Chosen<typeof readings>;
export const { All: Readings, Some: SomeReadings, withDefaults: readingsOr } = readingCodecs(readings);
