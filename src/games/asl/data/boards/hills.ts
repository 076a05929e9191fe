import type { Board } from '../../map/index.js';

/** A wooded height of three levels and a lower ridge, with a hamlet in the pass between and a gully below it. */
export const hills: Board = {
  origin: 'stand-in',
  id: '3',
  name: 'Hills',
  rows: [
    //A B  C  D  E  F  G  H  I  J  K  L  M  N  O  P  Q  R  S  T  U  V  W  X  Y  Z  AA BB CC DD EE FF GG
    '   .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     ', // 0
    '.     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .  ', // 1
    '   .     .     w     .     .     .     .     .     .     .     .     .     .     .     .     .     ', // 1
    '.     .     w     w1    .1    w1    .     b     .     .     .     w     .     b     .     .     .  ', // 2
    '   .     w     w1    b1    w1    w1    b     .     .     .     w     w     .     b     o     .     ', // 2
    '.     .     w1    .1    .2    w1    .1    .     .     .     .     w1    .     .     H     o     .  ', // 3
    '   .     .     .1    c2    s2    .1    b     H     .     o     .     .1    .1    .     o     .     ', // 3
    '.     .     .1    .2    .3    .2    .1    .     .     .     o     .1    .1    .1    .     .     .  ', // 4
    '   .     .     .1    .3    .3    .2    .1    .     S     o     .1    .2    .2    .1    .     .     ', // 4
    '.     .     .1    w2    .3    c3    .1    H     .     S     .     .1    .2    s2    .1    .     .  ', // 5
    '   .     .     .1    .2    .3    .2    .1    .     .     .     .1    .2    .2    .1    .     .     ', // 5
    '.     .     .     .1    .2    .2    .1    .     .     .     .     b1    .2    .2    .1    .     .  ', // 6
    '   .     .     .     .1    b2    w1    .     S     .     u     .     .1    .2    w1    .     .     ', // 6
    '.     .     .     .     .1    .1    w1    .     .     .     .     .1    .1    S2    w1    .     .  ', // 7
    '   .     .     b     .     .1    w1    w     .     H     u     .     b1    c2    .1    w     .     ', // 7
    '.     w     H     .     .     .     w     g     .     H     wu    .     .1    .1    w     w     .  ', // 8
    '   .     .     .     .     .     .     .     g     .     .     u     .     .1    .     w     .     ', // 8
    '.     w     .     .     .     .     g     g     .     .     .     u     .     .     .     .     .  ', // 9
    '   .     w     .     .     .     .     g     g     .     .     b     u     .     .     .     .     ', // 9
    '.     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .  ', // 10
    '   .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     ', // 10
  ],
  buildings: ['R4 S5', 'R7 S8'],
  storeys: { 'R4 S5': 1 },
  roads: [
    'A5 B5 C6 D6 E7 F6 G7 H7 I8 J8 K8 L7 M7 N6 O6 P5 Q6 R5 S6 T5 U6 V5 W5 X5 Y6 Z5 AA6 BB5 CC6 DD5 EE6 FF5 GG5',
    'A6 B5',
    'GG6 FF5',
    'I1 J1 K2 L1 M2 N1 O2 P1 Q2',
    'I8 I9 I10',
    'Q1 Q2 Q3 Q4 Q5 Q6 Q7 Q8 Q9 Q10',
    'Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10',
  ],
  gullies: ['T6 T7 U8 V8 W9 X9'],
  walls: ['T3-T2 T3-U3 T4-U5 U4-U3 U4-V3 U4-V4', 'O5-O4 O5-N4 P4-O4 P3-P2 P3-O3 P3-O4', 'AA7-Z6 AA7-AA6 AA7-BB6'],
  hedges: [
    'N9-N8 N9-O10 O8-O7 O8-P7 P8-P7 P8-Q8 P8-Q9 P9-Q9 P9-Q10 M9-M8 M9-N8',
    'DD3-EE4 DD3-DD4 DD3-CC4 EE3-FF3 EE3-EE4',
  ],
};
