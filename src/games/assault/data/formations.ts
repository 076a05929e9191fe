// Stand-in formation cards. The book shows what a card holds (4.1) and names some kinds, but lists no card.
import type { Formation } from '../components.js';
import type { Arm, Experience, Side } from '../terms.js';

/** `units` are card ids without the side's prefix. */
type Row = readonly [name: string, kind: string, units: string, experience?: Experience];

const PREFIXES: Readonly<Record<Side, string>> = { german: 'de', soviet: 'su' };

/** A formation has one command point fewer than it has units, so that its owner has to choose (6.2.2). */
const deckOf = (side: Side, deck: Arm, rows: readonly Row[]): Formation[] =>
  rows.map(([name, kind, list, experience = 'regular']) => {
    const prefixed = (word: string): string => `${PREFIXES[side]}-${word}`;
    const units = list.split(' ').map(prefixed);
    const id = prefixed(name.toLowerCase().replaceAll(' ', '-'));
    return { id, name, side, deck, kind, experience, commandPoints: units.length - 1, units };
  });

export const formationCards: readonly Formation[] = [
  ...deckOf('german', 'infantry', [
    ['Rifle Platoon', 'rifle', 'rifle rifle rifle mg34'],
    ['Reinforced Rifle Platoon', 'rifle', 'rifle rifle rifle rifle pzb39'],
    ['Veteran Rifle Platoon', 'rifle', 'rifle rifle rifle', 'veteran'],
    ['Grenadier Platoon', 'rifle', 'grenadier grenadier grenadier panzerjager'],
    ['Machine Gun Platoon', 'weapons', 'mg34 mg34 rifle rifle'],
    ['Pioneer Platoon', 'assault', 'pioneer pioneer grenadier', 'hardened'],
    ['Tank Hunter Platoon', 'anti-tank', 'panzerjager panzerjager rifle rifle pzb39'],
    ['Advance Guard', 'rifle', 'scouts grenadier rifle mg34', 'hardened'],
  ]),
  ...deckOf('german', 'artillery', [
    ['Light Anti-tank Platoon', 'light-at', 'pak36 pak36 pak36', 'hardened'],
    ['Medium Anti-tank Section', 'medium-at', 'pak38 pak38 pak36'],
    ['Heavy Gun Section', 'heavy-at', 'k18 k18'],
    ['Heavy Flak Section', 'heavy-aa', 'flak36 flak36'],
    ['Mortar Platoon', 'support-artillery', 'mortar mortar mortar'],
    ['Infantry Gun Platoon', 'support-artillery', 'leig18 leig18 pak36'],
  ]),
  ...deckOf('german', 'vehicle', [
    ['Light Panzer Platoon', 'light-tank', 'pz2 pz2 pz2 pz38'],
    ['Veteran Light Panzer Platoon', 'light-tank', 'pz38 pz38 pz38', 'veteran'],
    ['Medium Panzer Platoon', 'medium-tank', 'pz3 pz3 pz3'],
    ['Mixed Panzer Platoon', 'medium-tank', 'pz3 pz3 pz2', 'hardened'],
    ['Heavy Panzer Section', 'heavy-tank', 'b2 b2'],
    ['Support Panzer Platoon', 'support-tank', 'pz4 pz4 pz2'],
    ['Assault Gun Platoon', 'support-tank', 'stug stug stug'],
    ['Heavy Reconnaissance Troop', 'heavy-recon', 'sdkfz231 sdkfz231 sdkfz222 motorcycles', 'hardened'],
  ]),
  ...deckOf('soviet', 'infantry', [
    ['Rifle Platoon', 'rifle', 'rifle rifle rifle rifle maxim'],
    ['Reservist Platoon', 'rifle', 'rifle rifle rifle heavy-rifle maxim', 'recruit'],
    ['Heavy Rifle Platoon', 'rifle', 'heavy-rifle heavy-rifle heavy-rifle ptrd', 'hardened'],
    ['Machine Gun Platoon', 'weapons', 'maxim maxim rifle rifle'],
    ['NKVD Detachment', 'rifle', 'nkvd rifle rifle heavy-rifle'],
    ['Border Guard Detachment', 'assault', 'border-guards border-guards snipers maxim', 'hardened'],
    ['Tank Hunter Platoon', 'anti-tank', 'tank-hunters tank-hunters rifle rifle ptrd'],
    ['Advance Guard', 'rifle', 'scouts snipers heavy-rifle rifle rifle'],
  ]),
  ...deckOf('soviet', 'artillery', [
    ['Light Anti-tank Platoon', 'light-at', '37mm 37mm 37mm'],
    ['Medium Anti-tank Section', 'medium-at', '45mm 45mm 45mm'],
    ['Heavy Anti-tank Section', 'heavy-at', '57mm 57mm'],
    ['Heavy Anti-aircraft Section', 'heavy-aa', '85mm 85mm'],
    ['Mortar Platoon', 'support-artillery', 'mortar mortar mortar'],
    ['Regimental Gun Platoon', 'support-artillery', '76mm 76mm 45mm'],
  ]),
  ...deckOf('soviet', 'vehicle', [
    ['Light Tank Platoon', 'light-tank', 't26 t26 t60 t60'],
    ['Fast Tank Platoon', 'light-tank', 'bt7 bt7 bt7', 'hardened'],
    ['Reserve Tank Platoon', 'light-tank', 't26 t26 t26 t26 bt7', 'recruit'],
    ['Medium Tank Platoon', 'medium-tank', 't34 t34 t60'],
    ['Breakthrough Tank Platoon', 'medium-tank', 't28 t28 t28'],
    ['Heavy Tank Section', 'heavy-tank', 'kv1 kv1'],
    ['Artillery Tank Platoon', 'support-tank', 'bt7a bt7a bt7'],
    ['Heavy Reconnaissance Troop', 'heavy-recon', 'ba10 ba10 ba20 motorcycles'],
  ]),
];
