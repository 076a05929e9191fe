// The image of a written map's tileset: a coloured hex for each terrain.
import { strToU8, zlibSync } from 'fflate';
import { crc32, joinBytes } from '../unpack.js';
import type { Measures } from './lattice.js';

/** By a word in the name of a terrain or a feature. The first that fits is taken. */
const COLOURS: readonly (readonly [RegExp, number])[] = [
  [/sea|ocean/, 0x6fa3d6],
  [/lake|water|minor-river/, 0x8fcbee],
  [/river|canal|stream/, 0x2b6fd0],
  [/heavy-forest/, 0x2c5e34],
  [/light-forest/, 0x8fbf72],
  [/forest|wood(?!en)/, 0x55934e],
  [/brush/, 0xc2d189],
  [/swamp|marsh/, 0x8fbcae],
  [/alpine/, 0xf4f4f8],
  [/mountain/, 0x8d6e52],
  [/hill|rough/, 0xcfae78],
  [/rock/, 0xaaa59b],
  [/city|stone/, 0x62626e],
  [/town|village|wooden/, 0xc9705a],
  [/rail/, 0x222222],
  [/autobahn|first-class|bridge/, 0xc8322a],
  [/road/, 0xb98a3c],
  [/clear|open|plain/, 0xebe6c4],
];

const OUTLINE = 0x77725f;
const WHITE = 0xffffff;
export const TILES_IN_ROW = 8;

export const colourOf = (name: string): number =>
  COLOURS.find(([word]) => word.test(name.toLowerCase()))?.[1] ?? (crc32(strToU8(name)) & 0x7f7f7f) + 0x505050;

function png(width: number, height: number, colourAt: (x: number, y: number) => number | undefined): Uint8Array {
  const word = (value: number): Uint8Array => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
  const chunk = (type: string, ...data: Uint8Array[]): Uint8Array => {
    const body = joinBytes([strToU8(type), ...data]);
    return joinBytes([word(body.length - type.length), body, word(crc32(body))]);
  };
  // Each row is one byte that names no filter, and then red, green, blue and opacity for each pixel.
  const stride = 1 + 4 * width;
  const pixels = new DataView(new ArrayBuffer(stride * height));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      if (colour !== undefined) pixels.setUint32(y * stride + 1 + 4 * x, colour * 0x100 + 0xff);
    }
  }
  return joinBytes([
    Uint8Array.of(0x89, ...strToU8('PNG\r\n\x1a\n')),
    chunk('IHDR', word(width), word(height), Uint8Array.of(8, 6, 0, 0, 0)),
    chunk('IDAT', zlibSync(new Uint8Array(pixels.buffer))),
    chunk('IEND'),
  ]);
}

/** A tile for each terrain, and then a white one to mark regions. `town+forest` is a spot of town in a forest. */
export function drawTiles(terrains: readonly string[], { axis, width, height, side }: Measures): Uint8Array {
  const colours = [...terrains.map((name) => name.split('+').map(colourOf)), [WHITE]];
  const [long, short] = axis === 'x' ? [width / 2, height / 2] : [height / 2, width / 2];
  return png(TILES_IN_ROW * width, Math.ceil(colours.length / TILES_IN_ROW) * height, (x, y) => {
    const [spot, ground = spot] = colours[Math.floor(y / height) * TILES_IN_ROW + Math.floor(x / width)] ?? [];
    const [dx, dy] = [Math.abs((x % width) + 0.5 - width / 2), Math.abs((y % height) + 0.5 - height / 2)];
    const [across, along] = axis === 'x' ? [dx, dy] : [dy, dx];
    const outward = Math.max(along / short, (across + (along / short) * (long - side / 2)) / long);
    if (spot === undefined || outward > 1) return undefined;
    return outward > 0.97 ? OUTLINE : outward > 0.5 ? ground : spot;
  });
}
