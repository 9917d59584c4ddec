import type { Drawing, Item } from '../../picture/vector/drawing.ts';

export const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
export type Paper = keyof typeof PAPERS;

export const GAP = 18;
/** Kept free above the lower margin, for the running foot. */
const FOOT = 14;

/** Pages that are filled from the top down. */
export class Pages {
  readonly pages: Item[][] = [];
  readonly width: number;
  readonly height: number;
  private used: number;

  constructor(paper: Paper, margin: number) {
    this.width = PAPERS[paper][0] - 2 * margin;
    this.height = PAPERS[paper][1] - 2 * margin - FOOT;
    this.used = this.height;
  }

  get left(): number {
    return this.height - this.used;
  }

  /** Whatever comes next begins a page. */
  turn(): void {
    this.used = this.height;
  }

  /** Begins a page unless this much is left, and gives the index of the page. */
  reserve(height: number): number {
    if (this.used > 0 && height > this.left + 0.01) {
      this.pages.push([]);
      this.used = 0;
    }
    return this.pages.length - 1;
  }

  add({ height, items }: Drawing, gap = GAP): number {
    const page = this.reserve(height);
    this.pages[page].push({ at: [0, this.used], items });
    this.used += height + gap;
    return page;
  }

  /** The parts stay together if one page can hold them all, and else run on. Gives the page of the first. */
  addAll(parts: readonly Drawing[], gap = GAP): number {
    const height = heightOf(parts);
    const page = this.reserve(height <= this.height ? height : this.height / 4);
    for (const part of parts) this.add(part, 0);
    this.skip(gap);
    return page;
  }

  /** Leaves a gap, and gives the index of the page that it is on. */
  skip(gap: number): number {
    this.used += gap;
    return this.pages.length - 1;
  }
}

export const heightOf = (parts: readonly Drawing[]): number => parts.reduce((sum, { height }) => sum + height, 0);
