// Pan and zoom. A gesture only slides and stretches what is already drawn; the map is drawn afresh once it rests.
import type { Point } from 'hexcounter';

interface Extent {
  readonly width: number;
  readonly height: number;
  readonly radius: number;
}

/** A hex's radius on the screen, in pixels: at the most, and the least at which counters are easy to read. */
const [LARGEST, LEGIBLE] = [130, 34];
const MARGIN = 40;
const REST = 160;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export class Camera {
  private x = 0;
  private y = 0;
  private scale = 1;
  private drawnAt = 1;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly frame: HTMLElement,
    private readonly sheet: HTMLElement,
    private readonly extent: Extent,
  ) {}

  /** The point of the map that lies under a point of the window. */
  toMap(client: Point): Point {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: (client.x - left - this.x) / this.scale, y: (client.y - top - this.y) / this.scale };
  }

  pan(right: number, down: number): void {
    this.moveTo(this.x + right, this.y + down);
  }

  /** About a point of the window, or else the middle of the frame. */
  zoom(factor: number, about?: Point): void {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    const { x, y } = this.toMap(about ?? { x: left + width / 2, y: top + height / 2 });
    const before = this.scale;
    this.scale = clamp(before * factor, Math.min(this.fitting() * 0.8, 1), LARGEST / this.extent.radius);
    this.moveTo(this.x + x * (before - this.scale), this.y + y * (before - this.scale));
    clearTimeout(this.resting);
    this.resting = setTimeout(() => this.redraw(), REST);
  }

  /** Shows the whole map. */
  fit(): void {
    this.scale = this.fitting();
    this.centre({ x: this.extent.width / 2, y: this.extent.height / 2 });
    this.redraw();
  }

  /** Shows the whole map if it can be read so, and otherwise the part around a point. */
  openOn(point: Point | undefined): void {
    if (!point || this.fitting() * this.extent.radius >= LEGIBLE) return this.fit();
    this.scale = LEGIBLE / this.extent.radius;
    this.centre(point);
    this.redraw();
  }

  /** Glides to the first of some points, unless one of them is in sight already. */
  reveal(points: readonly Point[]): void {
    const inset = Math.min(this.extent.radius * this.scale, MARGIN * 2);
    const isInSight = ({ x, y }: Point): boolean =>
      Math.abs(x * this.scale + this.x - this.frame.clientWidth / 2) < this.frame.clientWidth / 2 - inset &&
      Math.abs(y * this.scale + this.y - this.frame.clientHeight / 2) < this.frame.clientHeight / 2 - inset;
    if (!points[0] || points.some(isInSight)) return;
    this.centre(points[0]);
    this.sheet.classList.add('gliding');
  }

  private fitting(): number {
    const { width, height, radius } = this.extent;
    const across = (this.frame.clientWidth - MARGIN) / width;
    return clamp(Math.min(across, (this.frame.clientHeight - MARGIN) / height), 0.01, LARGEST / 2 / radius);
  }

  /** As near to the middle as shows no more bare table than need be. */
  private centre({ x, y }: Point): void {
    const along = (at: number, length: number, room: number): number =>
      length * this.scale <= room
        ? (room - length * this.scale) / 2
        : clamp(room / 2 - at * this.scale, room - length * this.scale - MARGIN * 2, MARGIN * 2);
    this.moveTo(
      along(x, this.extent.width, this.frame.clientWidth),
      along(y, this.extent.height, this.frame.clientHeight),
    );
  }

  /** Some of the map always stays in the frame. */
  private moveTo(x: number, y: number): void {
    const kept = MARGIN * 3;
    this.x = clamp(x, kept - this.extent.width * this.scale, this.frame.clientWidth - kept);
    this.y = clamp(y, kept - this.extent.height * this.scale, this.frame.clientHeight - kept);
    this.sheet.classList.remove('gliding');
    this.sheet.style.transform = `translate(${Math.round(this.x)}px, ${Math.round(this.y)}px) scale(${this.scale / this.drawnAt})`;
  }

  private redraw(): void {
    this.drawnAt = this.scale;
    this.sheet.style.width = `${this.extent.width * this.scale}px`;
    this.sheet.style.height = `${this.extent.height * this.scale}px`;
    this.moveTo(this.x, this.y);
  }
}
