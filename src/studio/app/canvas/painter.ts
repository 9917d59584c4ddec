// Keeps a canvas over the part of a large board that is in sight, and paints again only where the scene has changed.
import { CELL } from '../../../picture/vector/drawing.ts';
import type { Box } from '../../engine/scene.ts';
import { type Bounds, overlap, widened } from './bounds.ts';
import { DisplayList } from './display-list.ts';
import { paintItems } from './paint.ts';

/** So many pixels beyond those in sight are painted too, to be scrolled to. */
const SPARE = 150;
/** In pixels of the screen: how far the smoothing of an edge may reach. */
const BLUR = 2;
/** Changes that lie closer than this are painted together. */
const NEAR = 2 * CELL;
const MOST_AREAS = 12;

const union = (one: Bounds, other: Bounds): Bounds => [
  Math.min(one[0], other[0]),
  Math.min(one[1], other[1]),
  Math.max(one[2], other[2]),
  Math.max(one[3], other[3]),
];

function transformed([left, top, right, bottom]: Bounds, matrix: DOMMatrix): Bounds {
  const from = matrix.transformPoint({ x: left, y: top });
  const to = matrix.transformPoint({ x: right, y: bottom });
  return [from.x, from.y, to.x, to.y];
}

function areasOf(changes: readonly Bounds[]): Bounds[] {
  const areas: Bounds[] = [];
  for (const change of changes) {
    const near = areas.findIndex((area) => overlap(widened(area, NEAR), change));
    if (near < 0) areas.push(change);
    else areas[near] = union(areas[near], change);
    if (areas.length > MOST_AREAS) return [changes.reduce(union)];
  }
  return areas;
}

export class Painter {
  private readonly canvas: HTMLCanvasElement;
  private readonly list = new DisplayList();
  /** What the canvas covers, in pixels from the corner of the board. */
  private covered: Bounds = [0, 0, 0, 0];
  private view = '';
  private toCanvas = new DOMMatrix();

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
  }

  /** `inSight` is in pixels from the corner of the board. */
  show(slices: readonly string[], box: Box, scale: number, inSight: Bounds): void {
    const changes = this.list.update(slices);
    const view = String([box, scale, devicePixelRatio]);
    const onBoard = (bounds: Bounds): Bounds =>
      bounds.map((at, side) => Math.round(Math.max(0, Math.min(scale * box[2 + (side % 2)], at)))) as unknown as Bounds;
    if (view === this.view && String(union(this.covered, onBoard(inSight))) === String(this.covered)) {
      for (const area of areasOf(changes)) this.paint(widened(transformed(area, this.toCanvas), BLUR));
      return;
    }
    this.view = view;
    this.cover(onBoard(widened(inSight, SPARE)), box, scale);
  }

  private cover(bounds: Bounds, [x, y]: Box, scale: number): void {
    const { canvas } = this;
    const [left, top, right, bottom] = bounds;
    const [width, height] = [right - left, bottom - top].map((length) => Math.ceil(length * devicePixelRatio));
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { left: `${left}px`, top: `${top}px`, width: `${width / devicePixelRatio}px` });
    this.covered = bounds;
    this.toCanvas = new DOMMatrix().scale(devicePixelRatio).translate(-left, -top).scale(scale).translate(-x, -y);
    this.paint([0, 0, width, height]);
  }

  /** The area is in pixels of the canvas. It is cut out along whole ones, which leaves no seam. */
  private paint([left, top, right, bottom]: Bounds): void {
    const { canvas, toCanvas } = this;
    const context = canvas.getContext('2d');
    const [x, y] = [left, top].map((at) => Math.max(0, Math.floor(at)));
    const width = Math.min(canvas.width, Math.ceil(right)) - x;
    const height = Math.min(canvas.height, Math.ceil(bottom)) - y;
    if (!context || width <= 0 || height <= 0) return;
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    context.setTransform(toCanvas);
    const area = transformed(widened([x, y, x + width, y + height], BLUR), toCanvas.inverse());
    paintItems(context, this.list.itemsIn(area));
    context.restore();
  }
}
