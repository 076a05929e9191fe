// A counter's name, spelt out from its id. Most of the abbreviations are those of 1.5.

/** The prefixes that keep the ids of different nations apart. Soviet, US and West German formations need none. */
const NATIONALITIES: Readonly<Record<string, string>> = {
  BE: 'Belgian',
  CA: 'Canadian',
  CZ: 'Czechoslovak',
  DK: 'Danish',
  EG: 'East German',
  FR: 'French',
  NL: 'Dutch',
  PL: 'Polish',
  SU: 'Soviet',
  UK: 'British',
  US: 'US',
  WG: 'West German',
};

const WORDS: Readonly<Record<string, string>> = {
  // Armies
  A: 'Army',
  CAA: 'Combined Arms Army',
  GA: 'Guards Army',
  GTA: 'Guards Tank Army',
  TA: 'Tank Army',
  // Divisions
  AD: 'Armoured Division',
  Cav: 'Cavalry Division',
  Div: 'Division',
  GD: 'Mountain Division',
  GMRD: 'Guards Motor Rifle Division',
  GTD: 'Guards Tank Division',
  ID: 'Infantry Division',
  LAD: 'Light Armoured Division',
  MD: 'Mechanised Division',
  MRD: 'Motor Rifle Division',
  PG: 'Panzergrenadier Division',
  PzD: 'Panzer Division',
  TD: 'Tank Division',
  // Brigades, regiments and battalions. A bare number is a brigade of a division.
  '': 'Brigade',
  Abn: 'Airborne Regiment',
  AbnBn: 'Airborne Battalion',
  ACR: 'Armoured Cavalry Regiment',
  Bde: 'Brigade',
  Bn: 'Battalion',
  GdC: 'Chasseur Group',
  Heim: 'Home Defence Brigade',
  IB: 'Infantry Brigade',
  Lft: 'Airborne Brigade',
  MRR: 'Motor Rifle Regiment',
  RdC: 'Cuirassier Regiment',
  RdCh: 'Chasseur Regiment',
  RdD: 'Dragoon Regiment',
  RdI: 'Infantry Regiment',
  Spz: 'Spetsnaz Detachment',
  TR: 'Tank Regiment',
  VKK: 'VKK',
  // Aircraft
  ADD: 'Air Attack Division',
  BD: 'Bomber Division',
  FBD: 'Fighter-Bomber Division',
  FD: 'Fighter Division',
  GFD: 'Guards Fighter Division',
  MAW: 'Military Airlift Wing',
  TFW: 'Tactical Fighter Wing',
  TRW: 'Tactical Reconnaissance Wing',
  Wg: 'Wing',
};

function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][number % 10]) ?? 'th'}`;
}

/** `79GTD` is "79th Guards Tank Division". What has no such form stays as it is, with spaces for its hyphens. */
function spell(short: string): string {
  const [, number, letters = ''] = /^(\d+)([A-Za-z]*)$/.exec(short) ?? [];
  const words = WORDS[letters];
  return number && words ? `${ordinal(Number(number))} ${words}` : short.replaceAll('-', ' ');
}

/** An id is an optional prefix, a designation and, after a stroke, any division: `UK-7/1AD`. */
export function partsOf(id: string): { prefix: string; designation: string; division: string } {
  const prefix = Object.hasOwn(NATIONALITIES, id.slice(0, 2)) && id[2] === '-' ? id.slice(0, 3) : '';
  const [designation = '', division = ''] = id.slice(prefix.length).split('/');
  return { prefix, designation, division };
}

export function nameOf(id: string): string {
  const { prefix, designation, division } = partsOf(id);
  const parent = division.split('-Fw').map(spell).join(' Forward');
  const name = designation === 'CDR' ? `${parent} Cadre` : spell(designation) + (parent && ` (${parent})`);
  return prefix ? `${NATIONALITIES[prefix.slice(0, 2)] ?? ''} ${name}` : name;
}
