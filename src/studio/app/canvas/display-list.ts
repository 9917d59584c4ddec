// The items of a large scene, in pieces whose places are known, so that a part of it can be painted alone.
import type { Path, Text } from '../../../picture/vector/drawing.ts';
import { type Bounds, boundsOfPath, boundsOfText, overlap, widened } from './bounds.ts';

/** A text, or a path from one of its moves to the next. */
interface Piece {
  /** Pieces that look the same have the same. */
  readonly key: string;
  readonly path: string;
  readonly bounds: Bounds;
}

interface Entry {
  readonly item: Path | Text;
  readonly pieces: readonly Piece[];
}

function entryOf(item: Path | Text, known: ReadonlyMap<string, Piece>): Entry {
  if (!('path' in item)) return { item, pieces: [{ key: JSON.stringify(item), path: '', bounds: boundsOfText(item) }] };
  const paint = JSON.stringify({ ...item, path: '' });
  const pieces = item.path.split(/(?=M)/).map((path) => {
    const key = paint + path;
    return known.get(key) ?? { key, path, bounds: widened(boundsOfPath(path), item.width ?? 1) };
  });
  return { item, pieces };
}

/** The pieces of the slices that the others lack. */
function piecesOnlyIn(
  slices: ReadonlyMap<string, Entry[]>,
  others: { has(slice: string): boolean },
): Map<string, Piece> {
  const found = new Map<string, Piece>();
  for (const [slice, entries] of slices)
    for (const { pieces } of others.has(slice) ? [] : entries) for (const piece of pieces) found.set(piece.key, piece);
  return found;
}

export class DisplayList {
  private bySlice = new Map<string, Entry[]>();
  private inOrder: Entry[][] = [];

  /** Gives the bounds of each piece that has come or gone. */
  update(slices: readonly string[]): Bounds[] {
    const before = this.bySlice;
    const dropped = piecesOnlyIn(before, new Set(slices));
    const read = (slice: string): Entry[] => JSON.parse(slice).map((item: Path | Text) => entryOf(item, dropped));
    this.inOrder = slices.map((slice) => before.get(slice) ?? read(slice));
    this.bySlice = new Map(slices.map((slice, index) => [slice, this.inOrder[index]]));
    const changes: Bounds[] = [];
    for (const [key, { bounds }] of piecesOnlyIn(this.bySlice, before)) if (!dropped.delete(key)) changes.push(bounds);
    return changes.concat(Array.from(dropped.values(), ({ bounds }) => bounds));
  }

  /** From the bottom to the top. Each path has only its pieces in the area. */
  itemsIn(area: Bounds): (Path | Text)[] {
    const items: (Path | Text)[] = [];
    for (const entries of this.inOrder) {
      for (const { item, pieces } of entries) {
        const within = pieces.filter(({ bounds }) => overlap(bounds, area));
        if (within.length > 0)
          items.push('path' in item ? { ...item, path: within.map(({ path }) => path).join('') } : item);
      }
    }
    return items;
  }
}
