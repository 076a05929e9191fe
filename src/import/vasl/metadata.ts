// `BoardMetadata.xml`: a board's name, where its hexes lie, and what its pixels do not show.
import { flatMap, left, right } from 'fp-ts/lib/Either.js';
import { quote } from '../../core/codec.js';
import { Findings } from '../../core/findings.js';
import { didYouMean } from '../../core/nearest.js';
import { isBuilding, type Terrain } from '../../games/asl/map/index.js';
import { type Contents, inFile, type Read } from '../files.js';
import { LIMITS, refuse } from '../limits.js';
import { readXml, type XmlElement } from '../xml.js';
import { type Kind, KINDS, unknownKind } from './terrain.js';

const MEASURES = ['width', 'height', 'hexWidth', 'hexHeight', 'A1CenterX', 'A1CenterY'] as const;

/** A terrain that the metadata gives to a hex. */
export interface Note {
  readonly hex: string;
  readonly kind: Kind;
}

export interface Metadata {
  readonly name: string;
  readonly measures: Partial<Record<(typeof MEASURES)[number], number>>;
  readonly notes: readonly Note[];
}

const plain = (words: string): string => words.normalize('NFKC').trim().replace(/\s+/g, ' ');
const isSame = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

const attribute = ({ attributes }: XmlElement, name: string): string =>
  plain(Object.entries(attributes).find(([key]) => isSame(key, name))?.[1] ?? '');

const elementsIn = (root: XmlElement, name: string): XmlElement[] =>
  root.children.flatMap((child) => (isSame(child.name, name) ? [child] : elementsIn(child, name)));

const BUILDINGS = KINDS.filter(({ feature }) => isBuilding(feature as Terrain));

/** Features of hexsides that have no pixels, by their elements. */
const UNDRAWN = { slope: 'Slope', rrembankment: 'Railway Embankment', partialorchard: 'Partial Orchard' };

function notesIn(root: XmlElement, found: Findings): Note[] {
  const buildings = elementsIn(root, 'buildingType').flatMap((element) => {
    if (found.problems.length >= LIMITS.problems) return [];
    const [hex, name] = [attribute(element, 'hexName').toUpperCase(), attribute(element, 'buildingTypeName')];
    const kind = KINDS.find((each) => isSame(each.name, name));
    if (kind) return [{ hex, kind }];
    const names = BUILDINGS.map((each) => each.name);
    const message = `there is no building type ${quote(name)}${didYouMean(name, names)}`;
    found.insist(false, 'unknown-terrain', `buildingType ${quote(hex)}`, message);
    return [];
  });
  const undrawn = Object.entries(UNDRAWN).flatMap(([tag, name]) =>
    elementsIn(root, tag).map((element) => ({ hex: attribute(element, 'hex').toUpperCase(), kind: unknownKind(name) })),
  );
  return [...buildings, ...undrawn];
}

function metadataIn(file: string, root: XmlElement): Read<Metadata> {
  if (!isSame(root.name, 'boardMetadata')) {
    return refuse(file, 'not-vasl', `its root element is ${quote(root.name)}, and should be "boardMetadata"`);
  }
  const found = new Findings();
  const measures: Metadata['measures'] = {};
  for (const key of MEASURES) {
    const given = attribute(root, key);
    const message = `${quote(given)} is not a number`;
    if (given && found.insist(/^[+-]?\d{1,6}([.,]\d+)?$/.test(given), 'malformed', key, message)) {
      measures[key] = Number(given.replace(',', '.'));
    }
  }
  const isUsualGrain = !isSame(attribute(root, 'altHexGrain'), 'true');
  found.insist(isUsualGrain, 'unsupported-layout', 'altHexGrain', 'a board with the alternate hex grain is not read');
  const notes = notesIn(root, found);
  if (found.problems.length > 0) return left(inFile(file, found.problems));
  return right({ name: attribute(root, 'name'), measures, notes });
}

export const readMetadata = (file: string, contents: Contents): Read<Metadata> =>
  flatMap(readXml(file, contents), (root) => metadataIn(file, root));
