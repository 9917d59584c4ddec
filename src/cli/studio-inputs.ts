// The puzzles that the studio was started on. Those in files are read afresh for each page, and can be saved back.
import { statSync } from 'node:fs';
import { InputError } from '../base/errors.ts';
import { readBytes } from '../host/files.ts';
import type { Item } from '../host/inputs.ts';
import { ChangedOnDisk, savePuzzle } from '../host/save-puzzle.ts';
import type { SaveRequest, ServedPuzzle } from '../studio/inputs.ts';
import { format } from '../workshop/documents.ts';
import { isForeign } from '../workshop/drafts.ts';
import { sourcesOf } from '../workshop/reading.ts';
import type { Reader } from './reading.ts';

const nameOf = ({ file, index, hasSiblings }: Item): string =>
  /^https?:|^-$/.test(file) ? '' : file + (hasSiblings ? ` (${index + 1})` : '');

const ownTextOf = (item: Item): string | undefined =>
  'source' in item && !isForeign(item.source) ? item.source.text : undefined;

/** Not a link, and not a pipe, which can be read only once. */
function isFile(name: string): boolean {
  try {
    return name !== '-' && statSync(name).isFile();
  } catch {
    return false;
  }
}

export class StudioInputs {
  private readonly reader: Reader;
  /** By input, in the order that they were given. */
  private readonly given = new Map<string, Item[]>();
  private readonly files: ReadonlySet<string>;
  /** Those that a page has been given and may save, by name. */
  private readonly savable = new Map<string, Item>();
  private saving: Promise<unknown> = Promise.resolve();

  constructor(reader: Reader, items: readonly Item[]) {
    this.reader = reader;
    for (const item of items) {
      const siblings = this.given.get(item.file) ?? [];
      siblings[item.index] = item;
      this.given.set(item.file, siblings);
    }
    this.files = new Set([...this.given.keys()].filter(isFile));
    for (const item of items) this.offer(item);
  }

  get hasFiles(): boolean {
    return this.files.size > 0;
  }

  /** A file with a mistake in it is opened all the same, since the studio is a place to mend it. */
  textOf(item: Item, messages: string[]): string | undefined {
    try {
      const [puzzle] = this.reader.read(item, messages);
      return ownTextOf(item) ?? format(puzzle);
    } catch (error) {
      messages.push(...this.reader.failure(error, item).messages);
      return error instanceof InputError ? ownTextOf(item) : undefined;
    }
  }

  async puzzles(): Promise<ServedPuzzle[]> {
    const puzzles: ServedPuzzle[] = [];
    for (const [file, items] of this.given) {
      for (const item of this.files.has(file) ? await this.itemsNow(file) : items) {
        const text = ownTextOf(item) ?? this.textOf(item, []);
        if (text !== undefined) puzzles.push({ name: nameOf(item), text, canSave: this.offer(item) });
      }
    }
    return puzzles;
  }

  /** Gives the puzzle's text as its file now has it. Saves take turns, since two may be of one file. */
  save(request: Omit<SaveRequest, 'key'>): Promise<string> {
    const saved = this.saving.then(() => this.write(request));
    this.saving = saved.catch(() => {});
    return saved;
  }

  private offer(item: Item): boolean {
    const canSave = this.files.has(item.file) && ownTextOf(item) !== undefined;
    if (canSave) this.savable.set(nameOf(item), item);
    return canSave;
  }

  /** None if the file has gone, or holds no puzzle any more. */
  private async itemsNow(file: string): Promise<Item[]> {
    try {
      const sources = sourcesOf(await readBytes(file), this.reader.registry);
      return sources.map((source, index) => ({ file, index, source, hasSiblings: sources.length > 1 }));
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  private async write({ name, onDisk: before, text }: Omit<SaveRequest, 'key'>): Promise<string> {
    const item = this.savable.get(name);
    if (!item) throw new InputError('the studio was not started on this file');
    try {
      return await savePuzzle({ file: item.file, index: item.index, before, text }, this.reader.registry);
    } catch (error) {
      if (!(error instanceof ChangedOnDisk)) throw error;
      throw new InputError(
        `${error.message}. Reload the page to find its new text among your drafts, or keep this one with Share`,
      );
    }
  }
}
