// The book's vocabulary, shared by scenarios, states, commands and events.
import { type Codec, integer, matching, oneOf, text, type TypeOf } from '../../core/codec.js';

export const SIDES = ['german', 'soviet'] as const;
/** A player, as commands, decisions and views name it. */
export const Side = oneOf(SIDES);
export type Side = TypeOf<typeof Side>;

export const SIDE_NAMES: Readonly<Record<Side, string>> = { german: 'the Germans', soviet: 'the Soviets' };

export const enemyOf = (side: Side): Side => (side === 'german' ? 'soviet' : 'german');

/** A scenario speaks of Blue and Red. Blue is German unless the scenario is reversed (5.2, 5.3). */
export const COLOURS = ['blue', 'red'] as const;
export const Colour = oneOf(COLOURS);
export type Colour = TypeOf<typeof Colour>;

export const ARMS = ['infantry', 'artillery', 'vehicle'] as const;
export const Arm = oneOf(ARMS);
export type Arm = TypeOf<typeof Arm>;

/** The terrain chart's four movement columns (9.5). */
export const Gait = oneOf(['foot', 'gun', 'wheeled', 'tracked']);

export const LEVELS = ['recruit', 'regular', 'hardened', 'veteran', 'elite'] as const;
export const Experience = oneOf(LEVELS);
export type Experience = TypeOf<typeof Experience>;

/** Combat dice by their initials, such as `RYY`: red, yellow, green and blue, from strongest to weakest (4.5). */
export const Dice: Codec<string> = matching(
  'dice as letters from R, Y, G and B, such as "RYY"',
  /^[RYGB]{0,40}$/,
  'RYY',
);

/** Up to two of critical hit, damage and suppression, the stronger first, or `-` for a blank (10.7). */
export const Face = oneOf(['-', 'S', 'D', 'C', 'SS', 'DS', 'DD', 'CS', 'CD', 'CC']);
export type Face = TypeOf<typeof Face>;

export const TRAITS = {
  camouflaged: 'Camouflaged',
  'error-prone': 'Error Prone',
  fanatic: 'Fanatic',
  'fast-disembark': 'Fast Disembark',
  hidden: 'Hidden',
  'indirect-fire': 'Indirect Fire',
  'low-silhouette': 'Low Silhouette',
  maneuverable: 'Maneuverable',
  'mounted-patrol': 'Mounted Patrol',
  multiturret: 'Multiturret',
  'no-turret': 'No Turret',
  pivot: 'Pivot',
  'political-commissar': 'Political Commissar',
  quick: 'Quick',
  'rapid-fire': 'Rapid Fire',
  'recon-patrol': 'Recon Patrol',
  scout: 'Scout',
  slow: 'Slow',
  smoke: 'Smoke',
  sniper: 'Sniper',
  tall: 'Tall',
  'tank-busters': 'Tank Busters',
  tough: 'Tough',
  transport: 'Transport',
  unarmored: 'Unarmored',
};
export type Trait = keyof typeof TRAITS;
export const Trait = oneOf(Object.keys(TRAITS) as readonly Trait[], 'a trait');

export const CARD_NAMES = {
  allrounder: 'Allrounder',
  'elite-spotter': 'Elite Spotter',
  engineering: 'Engineering',
  gunner: 'Gunner',
  indoctrinated: 'Indoctrinated',
  'intense-fire': 'Intense Fire',
  panzerjager: 'Panzerjäger',
  'panzer-marsch': 'Panzer Marsch!',
  'ranged-fire-training': 'Ranged Fire Training',
  'recon-patrol': 'Recon Patrol',
  'tactical-training': 'Tactical Training',
  'tough-fighters': 'Tough Fighters',
  vorwarts: 'Vorwärts!',
  'well-drilled': 'Well-drilled',

  'camouflage-master': 'Camouflage Master',
  'careful-aim': 'Careful Aim',
  'commissars-speech': "Commissar's Speech",
  'comrade-commissar': 'Comrade Commissar',
  'getting-it-together': 'Getting It Together!',
  improvisation: 'Improvisation',
  mechanic: 'Mechanic',
  partisans: 'Partisans',
  rasputiza: 'Rasputiza',
  sabotage: 'Sabotage',
  'steel-waltz': 'Steel Waltz',
  'tank-commander': 'Tank Commander',
  uraaaah: 'Uraaaah!',
  'well-prepared': 'Well Prepared',

  'armor-piercing': 'Armor Piercing',
  'attack-pressed': 'Attack Pressed',
  daredevil: 'Daredevil',
  'fanatical-resistance': 'Fanatical Resistance',
  'field-post-arrived': 'Field Post Arrived',
  heroism: 'Heroism',
  illusion: 'Illusion',
  maintenance: 'Maintenance',
  medic: 'Medic!',
  miscommunication: 'Miscommunication',
  'motivating-speech': 'Motivating Speech',
  'quick-reaction': 'Quick Reaction',
  'skilled-advance': 'Skilled Advance',
  'take-cover': 'Take Cover!',
};
/** A command card, by the id that a hand holds and `play` takes. */
export type Card = keyof typeof CARD_NAMES;
export const Card = oneOf(Object.keys(CARD_NAMES) as readonly Card[], 'a command card');

/** What a unit is activated to do. `indirect` and `smoke` belong to the support phase. */
export const ACTIONS = [
  'normal',
  'fast',
  'fire',
  'move-fire',
  'fire-move',
  'dig-in',
  'unload',
  'resume',
  'indirect',
  'smoke',
] as const;
/** What a unit is activated to do, which decides how far it moves and whether it fires. */
export const Action = oneOf(ACTIONS);
export type Action = TypeOf<typeof Action>;

/** The action markers (13.2). `loaded` is no counter: it shows that boarding has used a passenger's activation. */
export const Marker = oneOf([
  'normal',
  'fast',
  'delayed',
  'digging',
  'firing',
  'turret',
  'move-fire',
  'fire-move',
  'loaded',
]);
export type Marker = TypeOf<typeof Marker>;

export const Morale = oneOf(['suppressed', 'fallback']);
export type Morale = TypeOf<typeof Morale>;

export const MeleeMarker = oneOf(['active', 'inactive']);

/** Where a game stands in the sequence of play. */
export const Phase = oneOf(['set-up', 'initiative', 'planning', 'support', 'action', 'organisation', 'reinforcements']);
export type Phase = TypeOf<typeof Phase>;

/** `decisive` and `win` end a battle; `major` and `narrow`, the campaign. */
export const Level = oneOf(['decisive', 'win', 'draw', 'major', 'narrow']);

/** The kinds of decision that the players are asked for. */
export const QUESTIONS = [
  'begin',
  'formation',
  'face-down',
  'unit-type',
  'area',
  'deployment',
  'discard',
  'command-points',
  'support',
  'action',
  'activation',
  'reaction',
  'card',
  'raid',
  're-roll',
  'opponent',
  'aim',
  'last-shot',
  'commissar',
  'fallback',
  'unloading',
  'displacement',
  'lost-point',
] as const;

export const Id = text;
/** A hex as the map prints it. */
export const Label = text;
export const Turn = integer(1, 99);
export const Count = integer(0, 9999);
