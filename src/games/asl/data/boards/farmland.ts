import type { Board } from '../../map/index.js';

/** Three farms among fields and orchards, with a wood in the north and a gully that drains to a marsh. */
export const farmland: Board = {
  origin: 'stand-in',
  id: '2',
  name: 'Farmland',
  rows: [
    //A B  C  D  E  F  G  H  I  J  K  L  M  N  O  P  Q  R  S  T  U  V  W  X  Y  Z  AA BB CC DD EE FF GG
    '   .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     ', // 0
    '.     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .  ', // 1
    '   .     w     .     .     .     .     b     .     .     w     w     w     w     .     .     .     ', // 1
    '.     w     w     g     .     H     b     b     .     .     w     w     w     .     .1    .     .  ', // 2
    '   .     w     .     g     .     .     .     .     o     .     w     w     .     S1    o1    .     ', // 2
    '.     w     w     g     .     .     g     H     .     o     w     w     w     S1    .1    o     .  ', // 3
    '   .     w     g     g     .     g     .     .     o     .     .     .     .     .1    o1    .     ', // 3
    '.     .     .     g     s     g     g     .     S     o     b     .     .     .1    H1    o     .  ', // 4
    '   .     .     g     .     .     g     g     S     .     .     w     b     .     .     .     .     ', // 4
    '.     .     .     .     .     g     g     .     .     .     .     b     .     s     .     .     .  ', // 5
    '   .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     ', // 5
    '.     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .  ', // 6
    '   .     .     .     .     .     g     .     .     H     u     u     .     .     g     .     .     ', // 6
    '.     o     H     .     .     g     g     .     .     H     u     wu    .     g     g     .     .  ', // 7
    '   .     o     S     .     g     g     .     H     .     .     .     b     .     g     .     .     ', // 7
    '.     .     .     H     .     g     w     o     .     .     .     u     .     .     g     w     .  ', // 8
    '   .     o     .     .     .     w     w     .     g     g     u     .     H     g     w     .     ', // 8
    '.     w     .     b     .     .     w     o     .     g     .     m     .     .     .     w     .  ', // 9
    '   .     .     b     b     .     .     .     .     g     g     m     .     .     .     w     .     ', // 9
    '.     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .  ', // 10
    '   .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     ', // 10
  ],
  buildings: ['P4 Q4', 'R6 S7', 'AA3 BB2'],
  storeys: { 'P4 Q4 AA3 BB2': 1 },
  roads: [
    'A5 B5 C6 D5 E6 F5 G6 H5 I6 J5 K6 L5 M6 N5 O6 P5 Q6 R5 S6 T5',
    'GG5 FF5 EE6 DD5 CC6 BB5 AA6 Z5 Y6 X5 W6 V5 U6 T5',
    'A6 B5',
    'GG6 FF5',
    'I1 I2 I3 J3 J4 J5',
    'H5 H6 H7 I8 I9 I10',
    'Q1 Q2 P2 P3 O4 O5 O6',
    'Q6 Q7 Q8 Q9 Q10',
    'Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10',
  ],
  gullies: ['T6 U7 V6 W7 W8 V8'],
  walls: [
    'P4-P5 Q5-R5 Q5-Q6 Q5-P5 R4-S5 R4-R5',
    'E7-E6 E7-D6 G8-H7 F6-F5 F6-G6 F6-E6 G7-G6 G7-H6',
    'AA4-AA5 BB3-BB4 CC4-CC5 AA4-BB4 CC4-BB4',
  ],
  hedges: [
    'G2-H1 G4-H4 G4-G5 F4-G5 F4-F5 H2-I2 H2-I3 H3-I3 H3-I4 H3-H4',
    'K4-J4 K5-L5 K5-K6 K5-J5 L4-L5 M3-N3 M5-N5 M5-M6 M5-L5 N4-O5 N4-N5',
    'AA7-AA6 AA7-Z7 AA7-Z6 BB6-BB5 BB6-AA6 BB7-AA8 CC7-CC6 BB8-AA9 BB8-AA8',
    'S9-S8 T8-T7 T8-U8 T8-S8 T9-U9 R8-R7 R8-S8 R8-Q8 R9-Q9',
    'J7-J6 J7-I7 K7-K6 K7-J6 L6-L5 L6-M6 L6-K6 M7-M6 M7-N6',
  ],
};
