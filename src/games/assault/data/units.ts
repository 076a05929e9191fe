// Stand-in unit cards. The equipment is that of 1941; the figures are invented, but for the few that the book reveals.
import type { UnitCard } from '../components.js';
import type { Side, Trait } from '../terms.js';

type Card = Omit<UnitCard, 'side'>;
type Body = Pick<Card, 'arm' | 'gait' | 'strength' | 'movement' | 'defence'>;
type Extras = Pick<Card, 'support' | 'capacity' | 'dismounted'>;

/** `'0:YG 3:G'` is a yellow and a green die in close combat, and a green one out to 3 hexes. */
const bands = (line: string): Card['hard'] =>
  line
    .split(' ')
    .filter(Boolean)
    .map((band) => {
      const [upTo, dice = ''] = band.split(':');
      return { upTo: Number(upTo), dice };
    });

const foot = (strength: number, defence: string): Body => ({
  arm: 'infantry',
  gait: 'foot',
  strength,
  movement: 2,
  defence,
});

const gun = (strength: number, defence: string, movement = 1): Body => ({
  arm: 'artillery',
  gait: 'gun',
  strength,
  movement,
  defence,
});

/** `armour` gives the front, side, rear and top dice, in that order. */
const vehicle =
  (gait: Body['gait']) =>
  (strength: number, movement: number, armour: string): Body => {
    const [front = '', side = '', rear = '', top = ''] = armour.split(' ');
    return { arm: 'vehicle', gait, strength, movement, defence: { front, side, rear, top } };
  };
const tracks = vehicle('tracked');
const wheels = vehicle('wheeled');

const card =
  (id: string, name: string, kind: string, points: number, body: Body) =>
  (hard: string, soft: string, traits: readonly Trait[] = [], extras: Extras = {}): Card => ({
    id,
    name,
    class: kind,
    points: [points, Math.ceil(points / 2)],
    ...body,
    hard: bands(hard),
    soft: bands(soft),
    traits,
    ...extras,
  });

const shells = (least: number, most: number, dice: string): Extras => ({ support: { least, most, dice } });

// Each card takes two lines: its id, name, class, points and body; then its fire at armour, its other fire, and traits.
// prettier-ignore
const GERMAN: readonly Card[] = [
  card('de-rifle', "Rifle '41", 'standard', 8, foot(4, 'Y'))(
    '0:YG 1:B', '0:RY 1:RYB 3:RY 5:YB'),
  card('de-grenadier', "Grenadier '41", 'standard', 10, foot(4, 'Y'))(
    '0:YY 1:G', '0:RYG 1:RYG 3:RY 5:YG', ['fast-disembark']),
  card('de-mg34', 'Heavy MG 34', 'support', 10, foot(4, 'G'))(
    '0:G 2:B', '0:YG 2:RYG 5:RY 8:YG', ['rapid-fire']),
  card('de-pioneer', "Pioneer '41", 'special', 12, foot(4, 'YB'))(
    '0:RY 1:Y', '0:RRY 1:RYG 2:YG 4:G', ['tough', 'smoke'], shells(1, 2, 'YGG')),
  card('de-scouts', 'Scouts', 'special', 6, foot(2, 'Y'))(
    '0:G', '0:YG 1:YY 3:YG 4:G', ['recon-patrol', 'scout']),
  card('de-panzerjager', "Panzerjäger '41", 'at-support', 8, foot(4, 'Y'))(
    '0:RRY 1:YY 3:G', '0:YY 1:YG 3:GB', ['tank-busters']),
  card('de-pzb39', 'PzB 39 Anti-tank Rifle', 'at-rifle', 4, foot(2, 'Y'))(
    '0:YG 1:YY 3:YG 4:G', '0:GG 1:G 3:B', ['low-silhouette']),

  card('de-pak36', '3.7 cm Pak 36', 'light-at', 8, gun(2, 'Y'))(
    '0:Y 2:RYG 5:YY 8:YB', '0:G 2:YG 5:GG 8:G', ['low-silhouette', 'rapid-fire']),
  card('de-pak38', '5 cm Pak 38', 'medium-at', 12, gun(2, 'Y'))(
    '0:Y 3:RRY 6:RYG 10:YY', '0:G 3:YG 6:YB 10:G', ['slow', 'low-silhouette']),
  card('de-k18', '10 cm Kanone 18', 'heavy-at', 18, gun(4, 'G'))(
    '0:Y 4:RRYG 8:RRY 14:RY', '0:G 4:RYY 8:RY 14:YG', ['slow', 'tall']),
  card('de-flak36', '8.8 cm Flak 36', 'heavy-aa', 22, gun(4, 'G'))(
    '0:Y 4:RRRY 9:RRYG 16:RYY', '0:G 4:RYG 9:RY 16:YG', ['slow', 'tall', 'pivot']),
  card('de-mortar', '8 cm Mortar', 'support-artillery', 10, gun(2, 'G', 2))(
    '0:B', '0:GG', ['slow', 'indirect-fire', 'smoke'], shells(2, 12, 'YGGB')),
  card('de-leig18', '7.5 cm leIG 18', 'support-artillery', 13, gun(2, 'Y'))(
    '0:G 2:YG 5:GG 8:G', '0:G 3:RYG 6:RY 10:YG', ['slow', 'indirect-fire'], shells(3, 16, 'YYG')),

  card('de-pz2', 'Pz IIF', 'light-tank', 12, tracks(4, 4, 'YG GB G B'))(
    '0:YG 2:YY 4:YG 7:G', '0:YG 2:RY 4:YG 7:GB', ['rapid-fire']),
  card('de-pz38', 'Pz 38(t)', 'light-tank', 15, tracks(4, 4, 'YY GG G B'))(
    '0:RY 2:RYG 5:YY 8:YB', '0:YG 2:RY 5:YG 8:G'),
  card('de-pz3', 'Pz IIIH', 'medium-tank', 21, tracks(4, 4, 'RYG YG YB G'))(
    '0:RYG 3:RYY 6:RY 9:YG', '0:YY 3:RYG 6:YY 9:GG'),
  card('de-b2', 'Pz B2 (f)', 'heavy-tank', 25, tracks(6, 3, 'RYY RY YY G'))(
    '0:RY 2:RYY 5:RY 8:YB', '0:RYY 2:RRY 5:RY 8:YG', ['tall', 'error-prone']),
  card('de-pz4', 'Pz IVE', 'support-tank', 20, tracks(4, 4, 'RY YG GG G'))(
    '0:RY 3:RYG 6:YY 9:GG', '0:RY 3:RRY 6:RYG 10:YY', ['smoke'], shells(2, 8, 'YGG')),
  card('de-stug', 'StuG IIIE', 'support-tank', 19, tracks(4, 4, 'RYG YG GG B'))(
    '0:YY 3:RYG 6:YY 9:GG', '0:YG 3:RRY 6:RYG 10:YY', ['no-turret', 'low-silhouette']),
  card('de-sdkfz222', 'SdKfz 222', 'recon', 9, wheels(2, 7, 'GB G B B'))(
    '0:GG 2:YY 4:YG 7:G', '0:GG 2:RY 4:YG 7:GB', ['scout', 'quick']),
  card('de-sdkfz231', 'SdKfz 231 (8-Rad)', 'recon', 12, wheels(4, 7, 'GG G G B'))(
    '0:YG 2:YY 4:YG 7:G', '0:YG 2:RY 4:YG 7:GB', ['scout', 'maneuverable']),
  card('de-motorcycles', 'Motorcycle Patrol', 'recon', 6, wheels(2, 7, 'B B B B'))(
    '0:B', '0:GG 1:YG 3:GG', ['unarmored', 'mounted-patrol', 'maneuverable'], { dismounted: 'de-scouts' }),
  card('de-truck', 'Opel Blitz Truck', 'truck', 2, wheels(2, 6, 'B B B B'))(
    '', '', ['unarmored', 'transport'], { capacity: 8 }),
];

// prettier-ignore
const SOVIET: readonly Card[] = [
  card('su-rifle', "Rifle '41", 'standard', 7, foot(4, 'Y'))(
    '0:YG 1:B', '0:RGG 1:RY 3:YY 5:GB'),
  card('su-heavy-rifle', "Heavy Rifle '41", 'support', 9, foot(4, 'Y'))(
    '0:YG 1:B', '0:RYG 1:RYG 3:RY 5:YB'),
  card('su-maxim', 'Maxim MG', 'support', 9, foot(4, 'Y'))(
    '0:G 2:B', '0:YG 2:RYG 5:RY 8:YG', ['slow']),
  card('su-nkvd', 'NKVD', 'special', 11, foot(4, 'Y'))(
    '0:YG', '0:RYG 1:RYG 3:YG 4:G', ['political-commissar']),
  card('su-border-guards', 'Border Guards', 'special', 10, foot(4, 'Y'))(
    '0:YY 1:B', '0:RYG 1:RY 3:YY 5:GB', ['fanatic']),
  card('su-snipers', 'Snipers', 'special', 8, foot(2, 'Y'))(
    '0:B', '0:G 2:YY 5:YG 7:Y', ['sniper', 'hidden']),
  card('su-scouts', 'Scouts', 'special', 6, foot(2, 'Y'))(
    '0:G', '0:YY 1:YY 3:GG 4:G', ['recon-patrol', 'scout']),
  card('su-tank-hunters', 'Tank Hunters', 'at-support', 7, foot(4, 'Y'))(
    '0:RRY 1:YG', '0:YY 1:YG 3:GB', ['tank-busters']),
  card('su-ptrd', 'PTRD Anti-tank Rifle', 'at-rifle', 5, foot(2, 'Y'))(
    '0:YG 1:RY 3:YY 5:G', '0:GG 1:G 3:B', ['camouflaged']),

  card('su-37mm', '37 mm 1-K Anti-tank Gun', 'light-at', 7, gun(2, 'Y'))(
    '0:Y 2:RYG 5:YY 8:GB', '0:G 2:YG 5:GG 8:G', ['low-silhouette']),
  card('su-45mm', '45 mm Anti-tank Gun', 'medium-at', 10, gun(2, 'Y'))(
    '0:Y 3:RYY 6:RY 9:YG', '0:G 3:YY 6:YG 9:G', ['slow', 'camouflaged']),
  card('su-57mm', '57 mm ZiS-2', 'heavy-at', 17, gun(2, 'Y'))(
    '0:Y 4:RRYY 8:RRY 13:RY', '0:G 4:YY 8:YG 13:G', ['slow', 'low-silhouette']),
  card('su-85mm', '85 mm 52-K', 'heavy-aa', 21, gun(4, 'G'))(
    '0:Y 4:RRRY 9:RRY 15:RYG', '0:G 4:RYG 9:RY 15:YG', ['slow', 'tall', 'pivot']),
  card('su-mortar', '82 mm Mortar', 'support-artillery', 10, gun(2, 'G', 2))(
    '0:B', '0:GG', ['slow', 'indirect-fire', 'smoke'], shells(2, 12, 'YGGB')),
  card('su-76mm', '76 mm Regimental Gun', 'support-artillery', 13, gun(2, 'Y'))(
    '0:G 2:YY 5:GG 8:G', '0:G 3:RYG 6:RY 10:YG', ['slow', 'indirect-fire'], shells(3, 16, 'YYG')),

  card('su-t60', 'T-60', 'light-tank', 11, tracks(4, 4, 'YG GB G B'))(
    '0:YG 2:YY 4:YG 7:G', '0:YG 2:RY 4:YG 7:G', ['low-silhouette']),
  card('su-t26', 'T-26', 'light-tank', 12, tracks(4, 3, 'GG GB G B'))(
    '0:RY 2:RYY 5:RY 8:YB', '0:YG 2:RY 5:YG 8:G'),
  card('su-bt7', 'BT-7', 'light-tank', 15, tracks(4, 5, 'YG GB G B'))(
    '0:RY 2:RYY 5:RY 8:YB', '0:YG 2:RY 5:YG 8:G', ['quick']),
  card('su-t28', 'T-28', 'medium-tank', 18, tracks(4, 3, 'YY YG GG B'))(
    '0:RY 3:RYG 6:YY 9:GG', '0:RYG 3:RYY 6:RY 9:YG', ['multiturret', 'tall', 'error-prone']),
  card('su-t34', 'T-34', 'medium-tank', 26, tracks(4, 5, 'RRY RY YY G'))(
    '0:RYY 3:RRY 6:RYG 9:YG', '0:RY 3:RYY 6:RY 9:GG', ['error-prone']),
  card('su-kv1', 'KV-1', 'heavy-tank', 32, tracks(6, 3, 'RRYG RYY RY Y'))(
    '0:RYY 3:RRY 6:RYG 9:YG', '0:RY 3:RYY 6:RY 9:GG', ['error-prone']),
  card('su-bt7a', 'BT-7A', 'support-tank', 15, tracks(4, 5, 'YG GB G B'))(
    '0:YY 3:YY 6:YG 9:G', '0:RY 3:RRY 6:RYG 9:YG'),
  card('su-ba20', 'BA-20', 'recon', 7, wheels(2, 7, 'G B B B'))(
    '0:G 2:B', '0:GG 2:YY 4:YG 6:G', ['scout']),
  card('su-ba10', 'BA-10', 'recon', 13, wheels(4, 6, 'GG G B B'))(
    '0:YY 2:RYY 5:RY 8:YB', '0:YG 2:RY 5:YG 8:G', ['scout']),
  card('su-motorcycles', 'Motorcycle Patrol', 'recon', 6, wheels(2, 7, 'B B B B'))(
    '0:B', '0:GG 1:YG 3:GG', ['unarmored', 'mounted-patrol', 'maneuverable'], { dismounted: 'su-scouts' }),
  card('su-truck', 'ZiS-5 Truck', 'truck', 2, wheels(2, 6, 'B B B B'))(
    '', '', ['unarmored', 'transport'], { capacity: 8 }),
];

const of = (side: Side, cards: readonly Card[]): UnitCard[] => cards.map((each) => ({ ...each, side }));

export const unitCards: readonly UnitCard[] = [...of('german', GERMAN), ...of('soviet', SOVIET)];
