import type { Drawing, Item } from '../../picture/vector/drawing.ts';

export const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
export type Paper = keyof typeof PAPERS;

export const MARGIN = 48;
export const GAP = 18;
const FOOT = 14;

export interface Bookmark {
  readonly title: string;
  /** From 0. */
  readonly page: number;
  readonly within: Bookmark[];
}

/** Pages that are filled from the top down. */
export class Pages {
  readonly pages: Item[][] = [];
  readonly width: number;
  readonly height: number;
  private used: number;

  constructor(paper: Paper) {
    [this.width, this.height] = [PAPERS[paper][0] - 2 * MARGIN, PAPERS[paper][1] - 2 * MARGIN - FOOT];
    this.used = this.height;
  }

  get left(): number {
    return this.height - this.used;
  }

  /** Whatever comes next begins a page. */
  turn(): void {
    this.used = this.height;
  }

  /** Begins a page unless this much is left, and gives the number of the page. */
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
}
