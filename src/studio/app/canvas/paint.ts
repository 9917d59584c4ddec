// Items on a canvas, looking as they do in SVG.
import { baselineOf, haloWidth, type Path, type Text } from '../../../picture/vector/drawing.ts';

const FONT = '"DejaVu Sans", Verdana, sans-serif';

function paintPath(context: CanvasRenderingContext2D, item: Path): void {
  const { fill, stroke, width = 1, dash = [], opacity = 1, ends } = item;
  const path = new Path2D(item.path);
  context.save();
  context.globalAlpha = opacity;
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.lineCap = ends === 'cut' ? 'butt' : (ends ?? 'round');
    if (ends) context.lineJoin = 'miter';
    context.setLineDash(dash);
    context.stroke(path);
  }
  context.restore();
}

function paintText(context: CanvasRenderingContext2D, item: Text): void {
  const { text, at, fill, anchor = 'center', halo } = item;
  context.textAlign = anchor;
  if (halo) {
    context.strokeStyle = halo;
    context.lineWidth = haloWidth(item);
    context.strokeText(text, at[0], baselineOf(item));
  }
  context.fillStyle = fill;
  context.fillText(text, at[0], baselineOf(item));
}

export function paintItems(context: CanvasRenderingContext2D, items: readonly (Path | Text)[]): void {
  context.lineJoin = 'round';
  context.miterLimit = 4;
  let latestFont = '';
  for (const item of items) {
    if ('path' in item) paintPath(context, item);
    else {
      // To set a font is slow, even the one that is set already.
      const font = `${item.isBold ? 700 : 400} ${item.size}px ${FONT}`;
      if (font !== latestFont) context.font = font;
      latestFont = font;
      paintText(context, item);
    }
  }
}
