import type { Board } from '../../map/index.js';

/** A market town: a mill and terraces in the west, a church and a hall on the square, and gardens at either end. */
export const town: Board = {
  origin: 'stand-in',
  id: '1',
  name: 'Town',
  rows: [
    //A B  C  D  E  F  G  H  I  J  K  L  M  N  O  P  Q  R  S  T  U  V  W  X  Y  Z  AA BB CC DD EE FF GG
    '   .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     ', // 0
    '.     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .  ', // 1
    '   .     .     b     .     .     S     w     .     .     .     .     .     .     o     .     .     ', // 1
    '.     w     .     b     .     S     S     H     .     .     .     .     .     o     o     .     .  ', // 2
    '   .     w     b     .     .     S     .     .     .     y     .     .     .     o     w     .     ', // 2
    '.     w     .     .     .     S     S     .     .     S     y     o     .     .     .     w     .  ', // 3
    '   .     w     H     .     .     .     s     .     S     y     S     H     .     S     w     .     ', // 3
    '.     .     H     H     H     .     .     R     .     .     y     S     .     S     .     .     .  ', // 4
    '   .     .     .     .     H     S     S     .     S     .     .     .     .     .     H     .     ', // 4
    '.     .     .     .     .     S     S     S     .     .     .     .     .     .     s     .     .  ', // 5
    '   .     .     .     .     .     .     .     .     .     S     S     s     .     .     .     .     ', // 5
    '.     .     .     .     .     .     .     .     .     S     .     S     .     .     .     .     .  ', // 6
    '   .     o     .     S     .     H     H     S     .     S     .     .     .     .     .     .     ', // 6
    '.     .     o     S     .     H     H     S     .     S     s     .     .     H     .     .     .  ', // 7
    '   .     .     g     .     .     o     o     r     H     .     H     S     .     H     g     .     ', // 7
    '.     w     .     .     .     .     o     .     .     .     .     .     .     .     g     g     .  ', // 8
    '   .     w     g     H     .     .     .     .     .     w     H     .     .     .     g     .     ', // 8
    '.     w     g     g     .     .     .     .     .     w     w     b     .     w     .     g     .  ', // 9
    '   .     .     g     .     .     H     w     .     .     w     .     b     .     w     .     .     ', // 9
    '.     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .  ', // 10
    '   .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     .     ', // 10
  ],
  buildings: [
    'K2 K3 L1 L2 M2 M3',
    'O7 P6',
    'R4 R3 S3',
    'V3 W4',
    'S6 S7 T5 T6',
    'V5 W6',
    'G7 H6',
    'AA4 BB3',
    'F3 G4',
    'V7 V8',
  ],
  rowhouses: ['K5 L4 M5 N4 O5', 'K7 L6 M7 N6'],
  storeys: {
    'K2 K3 L1 L2 M2 M3 R3 R4 S3 S6 S7 T5 T6': 2,
    'K5 L4 M5 N4 O5 K7 L6 M7 N6 O7 P6 V3 W4 V5 W6 G7 H6 AA4 BB3 F3 G4': 1,
  },
  stairs: ['K3 M2 R4 S7 T5'],
  roads: [
    'A5 B5 C6 D5 E6 F5 G6 H5 I6 J5 K6 L5 M6 N5 O6 P5 Q6 R5 S5 T4 U5 V4 W5 X4 Y5 Z5 AA6 BB5 CC6 DD5 EE6 FF5 GG5',
    'A6 B5',
    'GG6 FF5',
    'I1 I2 H2 H3 H4 H5',
    'I6 I7 J7 J8 I9 I10',
    'Q1 Q2 Q3 P3 P4 P5',
    'Q6 Q7 Q8 Q9 Q10',
    'Y1 Y2 Y3 Y4 Y5',
    'Z5 Z6 Z7 Y8 Y9 Y10',
    'J8 K9 L8 M9 N8 O9 P8 Q8',
    'Q2 R1 S2 T1 U2 V1 W2 X1 Y2',
  ],
  walls: [
    'T2-T1 T2-U2 T2-S2 T3-T4 T3-S4 U3-U2 U3-V2 U4-V4 U4-U5 U4-T4',
    'J2-I3 J2-I2 J3-I4 J3-I3',
    'AA4-Z4 AA5-BB5 AA5-AA6 AA5-Z5 BB4-CC5 BB4-BB5 CC4-DD4 CC4-CC5 AA5-Z4',
  ],
  hedges: [
    'L7-L8 M8-N8 M8-M9 M8-L8 N7-N8',
    'E9-E8 E9-D8 F7-F6 F7-G7 F7-E7 F8-G8 F8-E8 G9-G8 G9-H8',
    'CC8-CC7 CC8-BB7 DD7-DD6 DD7-EE7 DD7-CC7 EE8-EE7 EE8-FF7 EE9-FF8',
    'D6-D7 D6-C7 E7-F7 E7-E8 E7-D7',
  ],
};
