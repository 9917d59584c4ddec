// Writes a changed puzzle into the text that it was read from, disturbing as little as it can.
import { InputError } from '../base/errors.ts';
import { isEmpty, type Span } from '../base/text/lines.ts';
import { isList } from '../core/keys.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import { readBlocks } from './puzzle-file/blocks.ts';
import { findTypeLine, readSections, type Section, type Sections } from './puzzle-file/sections.ts';
import { formatRows } from './puzzle-file/write.ts';
import { formatPuzzLink } from './puzzlink/link.ts';
import type { ReadOptions } from './read.ts';
import { readsAs, withComments } from './rewrite.ts';
import type { Source } from './sources.ts';

type Rows = Puzzle['blocks'][string];

/** A file's lines, each with its own ending. */
class FileLines {
  private readonly lines: string[];

  constructor(text: string) {
    this.lines = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  }

  at(line: number): string {
    return this.lines[line - 1];
  }

  /** Spaces after the old text are given and taken, so that columns stay in line. Of two in one line, do the right first. */
  replace({ line, column, text: old }: Span, text: string): void {
    const whole = this.lines[line - 1].replace(/^\ufeff/, '');
    const start = whole[column - 1] === '"' && old !== '' ? column : column - 1;
    const after = whole.slice(start + old.length);
    const spaces = /^ +(?=\S)/.exec(after)?.[0].length ?? 0;
    const gap = spaces > 0 ? ' '.repeat(Math.max(1, spaces + old.length - text.length)) : '';
    this.lines[line - 1] = whole.slice(0, start).padEnd(start) + text + gap + after.slice(spaces);
  }

  /** Puts these tokens in place of a line's words or else its characters. False if it has not as many of either. */
  replaceTokens(line: number, before: readonly string[], after: readonly string[]): boolean {
    const found = [/[^\s,;"]+/g, /[^\s,;"]/g]
      .map((pattern) => [...this.lines[line - 1].matchAll(pattern)])
      .find(({ length }) => length === after.length && length === before.length);
    for (const [place, { 0: text, index }] of [...(found ?? []).entries()].reverse())
      if (before[place] !== after[place]) this.replace({ line, column: index + 1, text }, after[place]);
    return found !== undefined;
  }

  /** Puts rows in place of a line, with its indentation and ending. */
  rewrite(line: number, rows: readonly string[], keepsIt = false): void {
    const old = this.lines[line - 1];
    const ending = /\r\n?|\n/.exec(this.lines[0])?.[0] ?? '\n';
    const kept = keepsIt ? old.replace(/[\r\n]*$/, ending) : '';
    this.lines[line - 1] = kept + rows.map((row) => /^ */.exec(old)?.[0] + row + ending).join('');
  }

  toString(): string {
    return this.lines.join('');
  }
}

function rowLines({ lines, prose, origin }: Section): number[] {
  const spans = origin ? prose.map((text, index) => ({ text, line: origin.line + index, column: 1 })) : lines;
  return spans.filter((span) => !isEmpty(span)).map(({ line }) => line);
}

/** Writes each row that differs anew. Rows of words may also have come or gone. */
function rewriteRows(
  page: FileLines,
  section: Section,
  before: Rows,
  after: Rows,
  areWords: boolean,
  grain: number,
): void {
  const lines = rowLines(section);
  if (lines.length === 0) return;
  const [old, fresh] = [before, after].map((rows) => formatRows(rows, areWords));
  const isResized = !areWords && before.length !== after.length;
  if (grain === 2 || isResized || lines.length !== before.length) {
    for (const [row, line] of lines.entries())
      page.rewrite(line, row < lines.length - 1 ? fresh.slice(row, row + 1) : fresh.slice(row));
    return;
  }
  let next = 0;
  for (const [row, line] of lines.entries()) {
    const isGone = old[row] !== fresh[next] && old.length - row > fresh.length - next;
    if (isGone) {
      page.rewrite(line, []);
      continue;
    }
    const isDone =
      String(before[row]) === String(after[next]) ||
      (grain === 0 && page.replaceTokens(line, before[row], after[next]));
    if (!isDone) page.rewrite(line, [fresh[next]]);
    next++;
  }
  if (next < fresh.length) page.rewrite(lines[lines.length - 1], fresh.slice(next), true);
}

/** Writes a margin anew after its key, with the separator that it had. */
function rewriteMargin(page: FileLines, section: Section, tokens: readonly string[]): void {
  const { label, lines } = section;
  const separator = /[\t,;]/.exec(lines[0]?.text ?? '')?.[0] ?? ' ';
  for (const line of rowLines(section)) if (line !== label.line) page.rewrite(line, []);
  page.rewrite(label.line, [[label.text, ...tokens].join(separator)]);
}

/** Writes the blocks that the text lacks under its last one, in its own style. */
function addBlocks(page: FileLines, { keys }: Sections, old: Puzzle, fresh: Puzzle): void {
  const isNew = (name: string): boolean => !keys.has(name) && String(fresh.blocks[name]) !== String(old.blocks[name]);
  const separator = /:([\t,;])/.exec(page.at(keys.get('type')?.label.line ?? 1))?.[1];
  const added = Object.keys(fresh.blocks)
    .filter(isNew)
    .flatMap((name) => {
      const key = fresh.type.keys[name];
      const block = fresh.blocks[name];
      const rows = separator ? block.map((texts) => texts.join(separator)) : formatRows(block, isList(key));
      return key.layout === 'margin' ? `${name}:${separator ?? ' '}${rows[0]}` : [`${name}:`, ...rows];
    });
  const last = [...keys].findLast(([name]) => name in old.blocks)?.[1];
  if (last && added.length > 0) page.rewrite(rowLines(last).at(-1) ?? last.label.line, added, true);
}

/** Token by token, row by row, or block by block. */
function patchBlocks(page: FileLines, { keys }: Sections, old: Puzzle, fresh: Puzzle, grain: number): void {
  const { type } = old;
  const located = grain === 0 && !type.readRaw ? readBlocks(keys, type, { text: '', line: 1, column: 1 }) : undefined;
  for (const [name, after] of Object.entries(fresh.blocks)) {
    const section = keys.get(name);
    const before = old.blocks[name];
    if (!section || !before || String(before) === String(after)) continue;
    const areWords = isList(type.keys[name]);
    if (type.keys[name].layout === 'margin' && (!located || before[0].length !== after[0].length)) {
      rewriteMargin(page, section, after[0]);
      continue;
    }
    if (!located || before.length !== after.length || after.some((row, index) => row.length !== before[index].length)) {
      rewriteRows(page, section, before, after, areWords, grain);
      continue;
    }
    after.forEach((texts, row) => {
      for (let column = texts.length - 1; column >= 0; column--) {
        const span = texts[column] !== before[row][column] && located.locate(name, row, column);
        if (span) page.replace(span, texts[column]);
      }
    });
  }
}

function patchKeys(page: FileLines, { keys, goals }: Sections, old: Puzzle, fresh: Puzzle): void {
  for (const [name, { value }] of keys) {
    if (name === 'also' || fresh.keys[name] === old.keys[name]) continue;
    if (fresh.keys[name] === undefined) page.rewrite(value.line, []);
    else page.replace(value, fresh.keys[name]);
  }
  const added = Object.keys(fresh.keys).filter((name) => old.keys[name] === undefined && !keys.has(name));
  const last = [...keys].findLast(([name, { value }]) => value.text && (name === 'type' || name in fresh.keys))?.[1];
  if (last && added.length > 0)
    page.rewrite(
      last.value.line,
      added.map((name) => `${name}: ${fresh.keys[name]}`),
      true,
    );
  const [before, after] = [old, fresh].map(({ keys: { also } }) => also?.split('\n') ?? []);
  for (const [index, span] of goals.entries())
    if (before[index] !== after[index]) page.replace(span, after[index] ?? '');
}

function asLink(puzzle: Puzzle): string | undefined {
  try {
    return formatPuzzLink(puzzle);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The text of `fresh`, made from that of `old`. Each attempt is read back, and the last resort is to write it afresh. */
export function patched(text: string, source: Source, old: Puzzle, fresh: Puzzle, options: ReadOptions): string {
  const sections = readSections(source, old.type, findTypeLine(source));
  if (sections.link && sections.link.kind !== 'puzzlink') return withComments(source, fresh, options);
  for (const grain of [0, 1, 2]) {
    const page = new FileLines(text);
    try {
      if (sections.link) page.rewrite(sections.link.line, [asLink(fresh) ?? '']);
      else patchBlocks(page, sections, old, fresh, grain);
      if (!sections.link) addBlocks(page, sections, old, fresh);
      patchKeys(page, sections, old, fresh);
      if (readsAs(String(page), fresh, options)) return String(page);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return withComments(source, fresh, options);
}
