// A stand-in: the rulebook does not print the map. This one has the geography of June 1941 at about 40 km a hex,
// stretched so that every place that the book gives a number lies in that hex. The coasts are derived from Natural
// Earth (public domain); rivers, routes, borders and ground are approximate.
import type { BoardData } from '../../../hex/board.js';
import { places, regions } from './map-places.js';
import { routes } from './map-routes.js';
import { hexsides } from './map-waters.js';

export const map: BoardData = {
  origin: 'stand-in',
  layout: { hexes: 'flat', shifted: 'even', labels: 'CCRR' },
  legend: { '~': 'sea', o: 'lake', '.': 'clear', f: 'forest', s: 'swamp', '^': 'mountain', T: 'town', C: 'city' },
  rows: [
    // Columns are in groups of five.
    '~ ~ ~ ~ ~  ~ T f . f  f f f T f  . T . f f  f f f f .  . f . . f  f . . f f  f . f . .  . .', // 01
    '~ ~ ~ ~ ~  ~ ~ . f ~  C ~ ~ ~ ~  ~ ~ ~ . .  o o o f f  f f f . f  f f . f .  . f f f f  f .', // 02
    '~ ~ ~ ~ ~  ~ ~ ~ ~ ~  ~ ~ ~ ~ ~  ~ ~ ~ ~ C  . o T f .  f f . f f  f f f f f  f f f f .  f .', // 03
    '~ ~ ~ ~ ~  ~ ~ ~ ~ C  ~ . . . ~  T . . . .  . f . f T  . f f f f  f T . . T  f f . f f  . f', // 04
    '~ ~ ~ ~ ~  ~ ~ . . .  . . f f .  . . . f f  . T s f f  f . f s s  s f f f .  . f f f f  . f', // 05
    '~ ~ ~ ~ ~  ~ ~ . . f  f . f . .  f f f f f  s . f f f  f f f s s  . s s f .  . f . . .  . .', // 06
    '~ ~ ~ ~ ~  ~ ~ ~ T .  . . T . .  f f f T .  T . f f f  f f f f f  . s s f .  . . f . f  . f', // 07
    '~ ~ ~ ~ ~  ~ ~ ~ . .  . . . . .  f f . . .  s . . . .  . . . . .  . . . . .  . f f f .  f .', // 08
    '~ ~ ~ T .  f ~ ~ . .  . f . . .  T . . . .  T s . f T  T . . . f  . . . . C  . f . f f  f .', // 09
    '~ ~ ~ . f  f ~ C . .  f f f . .  T . . . s  f s f f f  . . . f f  f . . . .  . T f f f  . .', // 10
    '~ ~ ~ . .  . . . . .  . . s . .  . . f . s  T . f f f  . . . f .  . f . f .  . . . f f  . C', // 11
    '~ ~ T . .  . . . f .  . . s T .  . . . . .  . f f . .  . . . C T  . f f f .  . . . . .  . .', // 12
    '~ ~ . . .  . . . . .  . . . . .  f . f . T  . f f . .  T f f . .  . . f . .  . T . . .  . .', // 13
    '~ ~ T . .  . T . . .  . T . . .  f f f . .  . . . f .  . . . . .  . C . . .  f f f . .  . .', // 14
    '~ ~ . . .  . . . . .  . . . . .  . f . . f  . f f f .  . . . T .  . . . . f  f f f . f  . .', // 15
    '~ ~ . T .  . . . . .  . . . . .  . T . . f  f . f . .  T . f f .  . . . T f  f s . . f  f .', // 16
    '~ C . T .  . C . . C  . . . . .  f . . C .  . . . . .  . . . . .  . . . . .  T . . . f  f f', // 17
    '. . . . .  . . . . .  . . . . f  s . . . T  . . C T .  . . . T .  . . . . .  . . . . f  f .', // 18
    '. . . . .  T . . f .  . . T . .  T . . . .  . . . . .  . . . . f  . C T . .  . . . . .  . .', // 19
    '. T . f .  f f T f T  . f . C .  . . . . T  . . . T .  . . f . f  f . . . .  . . . . f  . .', // 20
    '. . f . .  f . . . .  . . . . .  f f . . .  . . . . .  . f f . .  . . . . .  . . . . f  . .', // 21
    '. . . . .  T . . . .  T . . . .  f f . . .  . . . f .  . f . . .  . . . . .  . . . . T  . .', // 22
    '. . . . .  . f f . s  s . . T .  . T . . .  . f . . f  . T . . C  . . . T .  . . . . .  . .', // 23
    '. C . T .  . . . . s  s s . s .  s . . . .  . . f . .  . f f . .  . . . . .  . . . . .  . .', // 24
    '. . . . .  . T . s s  T s s s f  s f s . .  T . . . .  . f . . .  . . . . .  C f . . .  . .', // 25
    '. . . . .  . . f s s  s s s s s  s T s . .  . f . . .  . . . . .  . . . . .  . . . . .  . .', // 26
    '. T . T .  . . . s .  s T s f s  . s s f .  . f f . .  . . . . .  C . . . .  . . . . .  . .', // 27
    '. . . . .  . . . T f  f . f f .  . s s s .  T . . . .  . . . . .  . . . . .  . . . . .  . .', // 28
    '. . . f .  T . . . T  . . f f f  T f f f .  . . . . T  . . T . .  T . . . .  . . . . .  . .', // 29
    '. . . . f  . . . . .  T . . . f  . . . . C  . . . . .  . . . . .  . . . . .  . T . . .  . .', // 30
    '. . T . .  . . . . .  . . . . .  T . . . .  . . . . .  . . . . .  C . . . .  . . . . .  . .', // 31
    '. ^ . ^ .  . C . . T  . . . . .  . . . . .  . . . . T  . . T . .  . . . . .  . . . . .  . .', // 32
    '^ ^ ^ ^ .  . . . . .  . T . . .  . . . . .  . T . . .  . . . . .  . . T f f  . . . T .  . .', // 33
    'T . ^ ^ ^  ^ . T . .  . . . . T  . . . . .  f . . . T  . . . . .  . . . . .  . . T . .  . .', // 34
    '. . T . ^  ^ . . . .  . . . . .  . . T . .  . . . . .  . . . . .  . . . . .  . . . . .  . .', // 35
    '. . . . ^  ^ ^ ^ . T  . . . . .  . . . . .  . . T . .  . . . C .  . . . . C  . . . . .  . .', // 36
    '. . . . .  . ^ ^ . .  . . . . .  . . . . T  . . . . .  . . . T .  . . . . .  . . . . .  . .', // 37
    'T . . . .  . ^ ^ . T  . . . T .  . . . . .  . . . . T  . . . . .  . . . . .  . T . C .  . .', // 38
    '. . . . .  . ^ ^ ^ .  . . . . .  . . . . .  . . . . .  . . . . .  . . . . T  ~ . . . .  . .', // 39
    '. . . T .  . . ^ ^ .  . . T . T  . . . . .  . T . . .  . . . . T  . . . ~ ~  . . . . .  . .', // 40
    '. . . . .  . . ^ ^ ^  T . . . .  . . . . .  . . T . .  . . . . .  . ~ ~ ~ ~  ~ . . . .  . .', // 41
    '. . . . .  . . . ^ ^  . . . . .  . . . C ~  ~ . . . .  T . . . ~  ~ ~ ~ ~ ~  ~ . . . .  T .', // 42
    '. ^ . ^ T  ^ . T ^ ^  . . . . .  . . . ~ ~  ~ ~ ~ ~ ~  . . ~ ~ ~  ~ ~ ~ ~ ~  . s . . .  . .', // 43
    '^ ^ ^ ^ ^  ^ ^ ^ ^ .  . . . . .  . . ~ ~ ~  ~ ~ ~ . .  . . . . .  ~ . T ~ ~  . f . . .  . .', // 44
    '. . ^ . .  . ^ . . .  . . T . .  s ~ ~ ~ ~  ~ ~ ~ ~ .  . . . . T  . ~ . . .  . . . C .  . .', // 45
    '. . . . .  . . . T .  . . . . s  s ~ ~ ~ ~  ~ ~ ~ ~ ~  . T ^ . ~  ~ ~ ~ ~ ~  ~ T . . .  . .', // 46
    '. . . . .  . . . T .  . . . . ~  ~ ~ ~ ~ ~  ~ ~ ~ ~ ~  C ^ ~ ~ ~  ~ ~ ~ ~ ~  ~ ~ ~ ^ ^  ^ .', // 47
    '. . . . .  . . . . .  . . . T ~  ~ ~ ~ ~ ~  ~ ~ ~ ~ ~  ~ ~ ~ ~ ~  ~ ~ ~ ~ ~  ~ ~ ~ ~ ~  ^ ^', // 48
  ],
  hexsides,
  routes,
  regions,
  places,
};
