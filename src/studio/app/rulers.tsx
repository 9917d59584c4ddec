// The labels of a board's rows and columns. They lie outside its margins, keep their size, and stay in sight when it scrolls.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Scene, Tick } from '../engine/scene.ts';

/** In pixels, for the font that board.css sets. */
const LINE_HEIGHT = 14;
const CHARACTER_WIDTH = 6.5;
const GAP = 3;
const OVERHANG = 5;
const STRIDES = [1, 2, 5, 10, 20, 50];

function widestLabel(ticks: readonly Tick[]): number {
  const largest = Math.max(...ticks.map(([number]) => number));
  return Math.ceil(CHARACTER_WIDTH * `r${largest}`.length + GAP);
}

/** The pixels that the rulers take, to the left of the board and above it. */
export const roomForRulers = ({ ticks: { rows, columns } }: Scene): [left: number, top: number] => [
  rows.length > 0 ? widestLabel(rows) : 0,
  columns.length > 0 ? LINE_HEIGHT : 0,
];

/** As many as can be read, where each label needs this much of the drawing. */
function legible(ticks: readonly Tick[], room: number): readonly Tick[] {
  const pitch = ticks.length > 1 ? Math.abs(ticks[1][1] - ticks[0][1]) : room;
  const stride = STRIDES.find((count) => count * pitch >= room) ?? 100;
  if (stride <= 2) return ticks.filter(([number]) => (number - 1) % stride === 0);
  const fitsFirst = (stride - 1) * pitch >= room;
  return ticks.filter(([number]) => number % stride === 0 || (number === 1 && fitsFirst));
}

export function Rulers({ scene, scale }: { scene: Scene; scale: number }): JSX.Element {
  const { ticks, box } = scene;
  return useMemo(() => {
    const [left, top] = roomForRulers(scene);
    const width = widestLabel(ticks.columns);
    // A last label that stood out far would make the room scroll.
    const along = (axis: number, at: number, size: number): number =>
      Math.min(scale * (at - box[axis]), scale * box[axis + 2] + OVERHANG - size / 2);
    // As text, the labels would be found by a search of the page for a cell's name.
    const label = (text: string, style: Record<string, string>): JSX.Element => <span data-text={text} style={style} />;
    return (
      <>
        <div class="ruler columns" style={{ height: `${top}px` }} aria-hidden="true">
          {legible(ticks.columns, width / scale).map(([number, x]) =>
            label(`c${number}`, { left: `${along(0, x, width)}px` }),
          )}
        </div>
        <div class="ruler rows" style={{ width: `${left}px` }} aria-hidden="true">
          {legible(ticks.rows, LINE_HEIGHT / scale).map(([number, y]) =>
            label(`r${number}`, { top: `${top + along(1, y, LINE_HEIGHT)}px` }),
          )}
        </div>
      </>
    );
  }, [JSON.stringify([ticks, box]), scale]);
}
