// Stand-ins: the rulebook prints neither the counters nor the set-up charts. The formations follow the order of battle
// of June 1941, loosely for the Soviet reserves. Strengths, ratings and arrivals are invented.
import type { Counter, Leader, Post, Scenario } from '../scenario.js';

/** The back of a Soviet counter: its reduced strength, or a star if it has only one step (1.2.4). */
type Back = number | '*';

function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][number % 10]) ?? 'th'}`;
}

const makerFor =
  (nation: Counter['nation']) =>
  (id: string, name: string, kind: Counter['kind'], strengths: readonly number[], movement: number): Counter => ({
    id,
    name,
    nation,
    kind,
    strengths,
    movement,
  });
const german = makerFor('german');
const romanian = makerFor('romanian');
const hungarian = makerFor('hungarian');
const italian = makerFor('italian');
const finnish = makerFor('finnish');
const soviet = makerFor('soviet');

const twoSteps = (full: number): number[] => [full, Math.ceil(full / 2)];
const fourSteps = (full: number): number[] => [4, 3, 2, 1].map((steps) => Math.ceil((full * steps) / 4));
const withBack = (full: number, back: Back): number[] => (back === '*' ? [full] : [full, back]);

const infantry = (corps: string, full: number): Counter =>
  german(corps, `${corps} Corps`, 'infantry', twoSteps(full), 5);
const panzer = (corps: string, full: number): Counter =>
  german(`${corps}-Pz`, `${corps} Panzer Corps`, 'armour', fourSteps(full), 8);
const supplyCentre = (group: string): Counter =>
  german(`Supply-${group}`, `Supply Centre of Army Group ${group}`, 'supply-centre', [0], 8);
const romanians = (corps: string, full: number): Counter =>
  romanian(`Ro-${corps}`, `Romanian ${corps} Corps`, 'infantry', twoSteps(full), 4);
const finns = (corps: string, full: number): Counter =>
  finnish(`Fi-${corps}`, `Finnish ${corps} Corps`, 'infantry', twoSteps(full), 5);

/** Every rifle corps shows the same face, since its back is unknown until it is turned over (11.5.2). */
const rifles = (corps: number, back: Back): Counter =>
  soviet(`${corps}R`, `${ordinal(corps)} Rifle Corps`, 'rifles', withBack(4, back), 6);
const mechanised = (corps: number, full: number, back: Back): Counter =>
  soviet(`${corps}M`, `${ordinal(corps)} Mechanised Corps`, 'tank', withBack(full, back), 8);
const cavalry = (corps: number): Counter =>
  soviet(`${corps}C`, `${ordinal(corps)} Cavalry Corps`, 'cavalry', [3, 1], 7);
const farEast = (corps: number): Counter =>
  soviet(`${corps}FE`, `${ordinal(corps)} Far Eastern Corps`, 'far-east', [8, 4], 6);
const militia = (number: number): Counter => soviet(`${number}Mil`, `${ordinal(number)} Militia`, 'militia', [2], 4);

/** A hex, and the counters that start in it. */
type Stack = readonly [hex: string, ...counters: Counter[]];

const fixed = (...stacks: Stack[]): Counter[] =>
  stacks.flatMap(([hex, ...counters]) => counters.map((counter) => ({ ...counter, hex })));
const deployed = (area: string, ...stacks: Stack[]): Counter[] =>
  fixed(...stacks).map((counter) => ({ ...counter, area }));
const arriving = (arrives: number, ...counters: Counter[]): Counter[] =>
  counters.map((counter) => ({ ...counter, arrives }));

/** Rifle corps by their backs: those that reduce to 2, those that reduce to 1, and the starred. */
const levy = (twos: readonly number[], ones: readonly number[], starred: readonly number[]): Counter[] => [
  ...twos.map((corps) => rifles(corps, 2)),
  ...ones.map((corps) => rifles(corps, 1)),
  ...starred.map((corps) => rifles(corps, '*')),
];

const AXIS_START: readonly Counter[] = [
  ...deployed(
    'army-group-north',
    ['0314', infantry('XXVI', 6), infantry('XXXVIII', 5)],
    ['0415', panzer('XLI', 11), infantry('I', 7)],
    ['0416', panzer('LVI', 9), infantry('X', 6)],
    ['0517', infantry('II', 7), infantry('XXVIII', 6)],
    ['0518', infantry('XXIII', 5)],
    ['0417', supplyCentre('North')],
  ),
  ...deployed(
    'army-group-centre',
    ['0519', infantry('V', 6), infantry('VI', 6)],
    ['0619', panzer('XXXIX', 12), panzer('LVII', 10)],
    ['0520', infantry('VIII', 8), infantry('XX', 6)],
    ['0421', infantry('XLII', 5)],
    ['0423', infantry('VII', 8), infantry('XIII', 6)],
    ['0424', infantry('IX', 7)],
    ['0525', infantry('XLIII', 7), panzer('XLVI', 10)],
    ['0625', panzer('XLVII', 12), infantry('XII', 7)],
    ['0626', panzer('XXIV', 12), infantry('LIII', 5)],
    ['0224', supplyCentre('Centre')],
  ),
  ...deployed(
    'army-group-south',
    ['0728', infantry('XVII', 6), infantry('XXIX', 7)],
    ['0729', panzer('III', 11), infantry('LV', 6)],
    ['0730', panzer('XLVIII', 10), infantry('XLIV', 6)],
    ['0629', panzer('XIV', 8)],
    ['0630', infantry('IV', 8), infantry('XLIX', 7)],
    ['0431', infantry('LII', 5)],
    ['0427', supplyCentre('South')],
  ),
  ...deployed(
    'romania',
    ['1037', romanians('Mountain', 4)],
    ['1137', romanian('Ro-Cavalry', 'Romanian Cavalry Corps', 'cavalry', [3, 2], 6)],
    ['1238', infantry('XI', 6)],
    ['1239', infantry('XXX', 6)],
    ['1340', infantry('LIV', 6), romanians('III', 4)],
    ['1342', romanians('V', 4)],
    ['1344', romanians('XI', 3)],
    ['1445', romanians('II', 3)],
  ),
  ...deployed('finland', ['1601', finns('II', 5), finns('IV', 5)], ['1501', finns('VI', 5), finns('VII', 4)]),
];

/** The errata fix the 12-8 of turn 1 and the 6-8 of turn 9. */
const AXIS_REINFORCEMENTS: readonly Counter[] = [
  ...arriving(1, panzer('XL', 12), infantry('L', 5), romanians('IV', 3)),
  ...arriving(1, hungarian('Hu-Mobile', 'Hungarian Mobile Corps', 'cavalry', [4, 2], 6)),
  ...arriving(2, infantry('XXXIV', 5), infantry('XXXV', 5), romanians('I', 3)),
  ...arriving(2, italian('It-CSIR', 'Italian Expeditionary Corps', 'infantry', [4, 2], 5)),
  ...arriving(3, infantry('XXVII', 6), romanians('VI', 3)),
  ...arriving(5, hungarian('Hu-VIII', 'Hungarian VIII Corps', 'infantry', [3, 2], 4)),
  ...arriving(8, infantry('LIX', 6)),
  ...arriving(9, german('22-Pz', '22nd Panzer Division', 'armour', fourSteps(6), 8)),
];

/** The ten front armies from north to south, the 13th Army and the South-West Front's own units (2.1.1). */
const SOVIET_FRONT: readonly Counter[] = [
  ...deployed('army-8', ['0414', rifles(10, 1)], ['0516', rifles(11, 2)], ['0615', mechanised(12, 5, '*')]),
  ...deployed('army-11', ['0617', rifles(16, 1)], ['0719', rifles(29, '*')], ['0717', mechanised(3, 6, 2)]),
  ...deployed('army-3', ['0720', rifles(4, 1)], ['0621', rifles(21, 1)], ['0820', mechanised(11, 3, '*')]),
  ...deployed('army-10', ['0522', rifles(1, 2)], ['0523', rifles(5, 1)], ['0422', cavalry(6)]),
  ...deployed('army-10', ['0622', mechanised(6, 8, 3)], ['0623', mechanised(13, 3, '*')]),
  ...deployed('army-4', ['0725', rifles(28, 1)], ['0624', rifles(47, '*')], ['0824', mechanised(14, 4, '*')]),
  ...deployed('army-5', ['0827', rifles(15, 2)], ['0829', rifles(27, 2)], ['0929', mechanised(22, 5, 2)]),
  ...deployed('army-6', ['0631', rifles(6, 2)], ['0731', rifles(37, 1)], ['0831', cavalry(5)]),
  ...deployed('army-6', ['0732', mechanised(4, 8, 3)], ['0931', mechanised(15, 6, 2)]),
  ...deployed('army-26', ['0532', rifles(8, 2)], ['0633', mechanised(8, 7, 3)]),
  ...deployed('army-12', ['0735', rifles(13, 1)], ['1036', rifles(17, 2)], ['0935', mechanised(16, 4, '*')]),
  ...deployed('army-9', ['1338', rifles(48, 2)], ['1440', rifles(35, 1)], ['1443', rifles(14, 2)]),
  ...deployed('army-9', ['1441', cavalry(2)], ['1540', mechanised(2, 5, 2)], ['1642', mechanised(18, 3, '*')]),
  ...deployed('army-13', ['1420', rifles(2, 2)], ['1319', rifles(44, 1)]),
  ...deployed('army-13', ['1221', mechanised(17, 2, '*')], ['1619', mechanised(20, 2, '*')]),
  ...deployed(
    'south-west-reserve',
    ['1130', rifles(31, 2), mechanised(9, 3, '*')],
    ['1331', rifles(36, 1)],
    ['1631', mechanised(19, 4, '*')],
    ['1233', rifles(49, 1), mechanised(24, 2, '*')],
    ['1534', rifles(55, '*')],
  ),
];

/** 2.1.2. The 16th Army, at Smolensk, and its neighbours stand where they met the invasion in July. */
const SOVIET_REAR: readonly Counter[] = fixed(
  ['1701', rifles(19, 2), rifles(50, 1)], // Vyborg
  ['2003', mechanised(10, 4, '*')], // Leningrad
  ['1004', rifles(65, 1)], // Tallinn
  ['1609', mechanised(1, 6, 2)], // Pskov
  ['0810', rifles(22, '*')], // Riga
  ['1412', rifles(24, '*')], // Rezekne
  ['2013', mechanised(21, 3, '*')], // Velikiye Luki
  ['1716', rifles(51, 1)], // Polotsk
  ['1917', rifles(62, 1)], // Vitebsk
  ['2018', rifles(69, 2)], // Orsha
  ['2020', rifles(61, 2)], // Mogilev
  ['2318', rifles(32, 2), mechanised(5, 7, 3)], // Smolensk
  ['2125', rifles(63, 2), rifles(66, 1)], // Gomel
  ['3214', rifles(20, 2), mechanised(7, 7, 3)], // Moscow
  ['3023', mechanised(23, 4, '*')], // Orel
  ['2030', rifles(64, 2)], // Kiev
  ['2233', rifles(25, '*'), rifles(34, 1)], // Cherkassy
  ['3131', mechanised(25, 3, '*')], // Kharkov
  ['1942', rifles(7, 2)], // Odessa
  ['2647', rifles(9, 1)], // Sevastopol
);

/** The armies raised after June had no corps, so here they are counted out in corps that take unused numbers. */
const SOVIET_REINFORCEMENTS: readonly Counter[] = [
  ...arriving(1, ...levy([41, 45, 53], [3, 23, 30], [40, 42, 58]), mechanised(26, 3, '*')),
  ...arriving(2, ...levy([12, 18], [38, 39], [54, 56]), mechanised(27, 3, '*'), cavalry(3)),
  ...arriving(3, ...levy([59], [70, 71], [74, 75]), cavalry(4)),
  ...arriving(4, ...levy([76], [79, 80], [82]), mechanised(28, 5, 2)),
  ...arriving(5, ...levy([84], [86], [89]), farEast(1), farEast(2)),
  ...arriving(6, ...levy([90], [92], [94]), farEast(3), farEast(4), farEast(5), mechanised(30, 6, 3)),
  ...arriving(7, ...levy([95], [97], [98]), farEast(6), farEast(7), farEast(8), cavalry(1)),
  ...arriving(8, ...levy([99], [101], [102]), cavalry(11)),
  ...arriving(9, ...levy([103], [104], [105])),
];

/** Six each for Leningrad and Moscow (17.1, 17.2). */
const MILITIA: readonly Counter[] = Array.from({ length: 12 }, (_, i) => militia(i + 1));

const leaders = (set: Leader['set'], rating: Leader['rating'], ...names: string[]): Leader[] =>
  names.map((name) => ({ id: name, name, rating, set }));

const ROSTER: readonly Leader[] = [
  ...leaders('starting', '*', 'Korobkov', 'Ponedelin', 'Sobennikov'),
  ...leaders('starting', 0, 'Cherevichenko', 'Golubev', 'Morozov', 'Muzychenko'),
  ...leaders('starting', 1, 'Filatov', 'Kostenko', 'Kuznetsov'),
  ...leaders('starting', 2, 'Lukin', 'Potapov'),
  ...leaders('later', '*', 'Kulik', 'Voroshilov'),
  ...leaders('later', 0, 'Budyonny'),
  ...leaders('later', 1, 'Kurochkin', 'Meretskov', 'Petrov', 'Timoshenko', 'Yeremenko'),
  ...leaders('later', 2, 'Govorov', 'Konev', 'Malinovsky', 'Vatutin'),
  ...leaders('later', 3, 'Rokossovsky'),
  ...leaders('later', 4, 'Zhukov'),
];

const post = (army: number, hex: string): Post => ({ id: `HQ-${army}`, name: `Leader of ${ordinal(army)} Army`, hex });
const frontPost = (army: number, hex: string): Post => ({ ...post(army, hex), area: `army-${army}` });

/** 2.1.3. None starts next to the border, where the Axis set-up would reveal it (11.2.6). */
const POSTS: readonly Post[] = [
  frontPost(8, '0615'),
  frontPost(11, '0717'),
  frontPost(3, '0820'),
  frontPost(10, '0622'),
  frontPost(4, '0824'),
  frontPost(5, '0929'),
  frontPost(6, '0732'),
  frontPost(26, '0633'),
  frontPost(12, '0935'),
  frontPost(9, '1540'),
  frontPost(13, '1420'),
  post(16, '2318'),
];

export const counters: Scenario['counters'] = {
  origin: 'stand-in',
  units: [...AXIS_START, ...AXIS_REINFORCEMENTS, ...SOVIET_FRONT, ...SOVIET_REAR, ...SOVIET_REINFORCEMENTS, ...MILITIA],
  leaders: { movement: 8, roster: ROSTER, posts: POSTS, arrivals: [3, 3, 2, 2, 1, 1, 1, 1] },
};
