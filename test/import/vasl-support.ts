// Small stand-in boards, painted here and written in VASL's format.
import { gzipSync, strToU8, zipSync } from 'fflate';
import { terrainChart } from 'hexcounter/asl';
import { mapOf } from '../../src/games/asl/map/index.js';
import { readVaslBoard } from '../../src/import/vasl/board.js';
import { right } from '../support/play.js';

export const CODE = {
  ...{ open: 0, water: 8, shellholes: 15, grain: 24, gully: 30, stone: 40, stone2: 42, wooden: 50, woods: 60 },
  ...{ orchard: 63, road: 65, wall: 72, hedge: 73, bocage: 74, rowhouse: 76, bridge: 82 },
};

export class Canvas {
  constructor(columns = 9, rows = 4, scale = 1) {
    Object.assign(this, { columns, rows, across: 56.25 * scale, down: 64.5 * scale, stairs: new Set() });
    [this.width, this.height] = [Math.round((columns - 1) * this.across), Math.round(rows * this.down)];
    this.pixels = new Uint8Array(2 * this.width * this.height);
  }

  centre(hex) {
    if (typeof hex !== 'string') return hex;
    const column = hex.charCodeAt(0) - 65;
    return [column * this.across, (Number(hex.slice(1)) - (column % 2 ? 0 : 0.5)) * this.down];
  }

  /** Paints the pixels whose centres pass a test. */
  where(test, code, level = undefined) {
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) {
        if (!test(x + 0.5, y + 0.5)) continue;
        if (level !== undefined) this.pixels[2 * (x * this.height + y)] = level;
        this.pixels[2 * (x * this.height + y) + 1] = code;
      }
    }
    return this;
  }

  /** A stroke with round ends, from hex to hex or point to point. */
  line(stops, radius, code, level = undefined) {
    const points = (typeof stops === 'string' ? stops.split(' ') : stops).map((stop) => this.centre(stop));
    points.forEach(([ax, ay], i) => {
      const [bx, by] = points[i + 1] ?? [ax, ay];
      const isNear = (x, y) => {
        const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1);
        const part = Math.max(0, Math.min(1, along));
        return (x - ax - part * (bx - ax)) ** 2 + (y - ay - part * (by - ay)) ** 2 <= radius ** 2;
      };
      this.where(isNear, code, level);
    });
    return this;
  }

  /** Along the hexside between two hexes, or the middle part of it. */
  hexside(one, other, code, part = 1) {
    const [[ax, ay], [bx, by]] = [this.centre(one), this.centre(other)];
    const end = (hand) => [
      (ax + bx) / 2 + hand * part * 0.29 * (by - ay),
      (ay + by) / 2 - hand * part * 0.29 * (bx - ax),
    ];
    return this.line([end(1), end(-1)], 2.5, code);
  }

  payload() {
    const header = Buffer.alloc(16);
    [this.columns, this.rows, this.width, this.height].forEach((value, i) => header.writeInt32BE(value, 4 * i));
    const stairs = [];
    for (let column = 0; column < this.columns; column++) {
      for (let row = 1 - (column % 2); row <= this.rows; row++) {
        stairs.push(Number(this.stairs.has(String.fromCharCode(65 + column) + row)));
      }
    }
    return Buffer.concat([header, this.pixels, Buffer.from(stairs)]);
  }

  files({ name = '07', attributes = '', inside = '' } = {}) {
    const size = `width="${this.columns}" height="${this.rows}"`;
    const xml = `<?xml version="1.0"?>\n<boardMetadata name="${name}" ${size} ${attributes}>${inside}</boardMetadata>`;
    return { 'BoardMetadata.xml': strToU8(xml), LOSData: gzipSync(javaStream(this.payload()), { level: 1 }) };
  }

  archive(options = undefined) {
    return zipSync({ ...this.files(options), 'bd07.gif': strToU8('GIF89a') });
  }
}

export function javaStream(payload, block = 1024) {
  const parts = [Buffer.from([0xac, 0xed, 0, 5])];
  for (let at = 0; at < payload.length; at += block) {
    const part = payload.subarray(at, at + block);
    const { length } = part;
    parts.push(Buffer.from(length < 256 ? [0x77, length] : [0x7a, 0, 0, length >> 8, length & 255]), part);
  }
  return new Uint8Array(Buffer.concat(parts));
}

/** Questions about a map, by the names of its hexes. */
export function viewOf(data) {
  const map = mapOf(data);
  const sight = (from, to, aim = undefined) => map.sight(map.place(from), map.place(to), aim);
  const step = (from, to) => map.crossing(map.place(from), map.place(to));
  const range = (from, to) => map.range(map.place(from), map.place(to));
  return { map, at: map.place, sight, step, range };
}

export function played(canvas, options = undefined) {
  const read = right(readVaslBoard('bd07', canvas.archive(options)));
  return { ...read, ...viewOf({ boards: [{ board: read.board }], terrain: terrainChart }) };
}
