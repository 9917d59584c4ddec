import { InputError } from '../base/errors.ts';
import { isComment, isEmpty, type Line, soleField } from '../base/text/lines.ts';
import type { Listing, Registry } from '../core/registry.ts';
import { CHANGE_KEYS } from '../core/variants.ts';
import { isFreeText, PROSE_KEYS } from './free-text.ts';
import { asLink, looksLikeLinkBody, mentionsLink, soleLink } from './links.ts';
import { findBareMaze } from './puzzle-file/bare-maze.ts';
import { isCommentOutsideBlock } from './puzzle-file/comments.ts';
import { isFence, isFenced } from './puzzle-file/fences.ts';
import { asKeyLine, endsProse, isChangeKey, isKnownKey, keyValue } from './puzzle-file/key-lines.ts';
import { asOneLineBoard } from './puzzle-file/one-line.ts';
import { RecordReader } from './puzzle-file/records.ts';
import { linkOfShortcut } from './puzzle-file/shortcuts.ts';
import { opensPzprFile } from './puzzlink/pzprv3-lines.ts';

/** The text of one puzzle, not yet read, with the number of its first line in the file. */
export interface Source {
  readonly text: string;
  readonly line: number;
}

const MOST_PUZZLES = 1_000_000;
const FILLED = /[^\s,;]/g;
/** A line without any of these is no key, link, divider or pzprv3 file, and opens no quoted field. */
const TELLING = /[:：?#"/]|---|```|pzprv3|penpa-edit/gi;

/** Under words, a board on one line is telling too. */
const TELLING_UNDER_WORDS = new RegExp(`${TELLING.source}|[\\d.]{20}`, 'gi');

const isDivider = (line: Line): boolean => line.text.includes('---') && soleField(line).text === '---';

/** A pzprv3 file runs up to the next one, a link or a key. An old one closes with its own address. */
function continuesFile(line: Line, last: Line, opensFile: boolean): boolean {
  if (opensFile) return /^\s*v:[^/]*$/.test(last.text);
  if (line.text.startsWith('http://') && line.line === last.line + 1 && !last.text.startsWith('http://')) return true;
  return !asLink(line) && !isKnownKey(asKeyLine(line)?.name ?? '', undefined);
}

/** Under a board on one line, a title or a type begins the next puzzle. Rules and clues belong to this one. */
function continuesLine(line: Line): boolean {
  const key = asKeyLine(line);
  if (!key) return false;
  return isChangeKey(key.name, undefined) || (!isKnownKey(key.name, undefined) && keyValue(key, true).text === '');
}

/** Cuts a file into its puzzles: at each `---` or fence, and round each link and pzprv3 file. A title or other words above one go with it. */
export function* splitSources(text: string, registry: Registry): Generator<Source> {
  if (soleLink(text, 1)) return yield { text, line: 1 };
  const shortcut = linkOfShortcut(text);
  if (shortcut) return yield { text: ' '.repeat(shortcut.column - 1) + shortcut.text, line: shortcut.line };
  let start = { offset: 0, line: 1 };
  /** What the current puzzle has so far: only comments, only words that could go with a link, more than that, a link, a board on one line, or a pzprv3 file. */
  let stage: 'empty' | 'words' | 'board' | 'link' | 'line' | 'file' = 'empty';
  const hasFences = isFenced(text);
  const hasFiles = text.includes('pzprv3');
  /** The last line of a pzprv3 file that was not empty. */
  let lastOfFile: Line | undefined;
  let lastLinkLine = -1;
  let type: Listing | undefined;
  let isInNotes = false;
  let isAfterDivider = false;
  let count = 0;
  const upTo = (end: number): Source => {
    if (++count > MOST_PUZZLES)
      throw new InputError(`a file has at most ${MOST_PUZZLES} puzzles; split it`, { line: start.line, column: 1 });
    return { text: text.slice(start.offset, end), line: start.line };
  };
  const cut = (line: Line): Source => {
    const source = upTo(line.offset);
    start = line;
    stage = 'empty';
    type = undefined;
    isInNotes = false;
    return source;
  };
  const hasPuzzle = (end: number): boolean =>
    stage !== 'empty' || findBareMaze(text.slice(start.offset, end), start.line) !== undefined;
  const reader = new RecordReader(text);
  const nextLine = (): Line | undefined => {
    const telling = stage === 'words' ? TELLING_UNDER_WORDS : TELLING;
    if (!isAfterDivider) reader.skipTo(stage === 'words' || stage === 'board' ? telling : FILLED);
    return reader.read();
  };
  for (let line = reader.read(); line; line = nextLine()) {
    if (isAfterDivider) start = line;
    isAfterDivider = isDivider(line) || (hasFences && isFence(line));
    if (isAfterDivider) {
      if (hasPuzzle(line.offset)) yield cut(line);
      continue;
    }
    if (isEmpty(line)) continue;
    // The rows of a pzprv3 file may begin with #. So may those of a block, but here they change nothing.
    if (stage === 'file' ? isComment(line) : isCommentOutsideBlock(line)) continue;
    if (stage === 'line' && continuesLine(line)) stage = 'board';
    if (stage === 'link' || stage === 'line') yield cut(line);
    const opensFile = hasFiles && !isInNotes && opensPzprFile(text, line);
    if (stage === 'file' && lastOfFile && !continuesFile(line, lastOfFile, opensFile)) yield cut(line);
    if (stage === 'file' || opensFile) {
      if (stage === 'board') yield cut(line);
      stage = 'file';
      lastOfFile = line;
      continue;
    }
    if (!isInNotes && asLink(line)) {
      if (stage === 'board') yield cut(line);
      stage = 'link';
      lastLinkLine = line.line;
      continue;
    }
    if (stage !== 'board' && !isInNotes && asOneLineBoard(line)) {
      stage = 'line';
      continue;
    }
    const key = asKeyLine(line);
    if (stage === 'empty') stage = 'words';
    // A damaged link must be reported, and not pass as the title of the next.
    if (!key && !isInNotes && (mentionsLink(line) || (line.line === lastLinkLine + 1 && looksLikeLinkBody(line))))
      stage = 'board';
    // Until the type is known, any key may be one of its own.
    if (!key || (isInNotes && type && !endsProse(key, type))) continue;
    if (key.name === 'type') type = registry.findJoint(keyValue(key, false).text);
    if (!isFreeText(key.name) && !['type', 'points', ...CHANGE_KEYS].includes(key.name)) stage = 'board';
    const opensProse = PROSE_KEYS.includes(key.name) && keyValue(key, true).text === '';
    if (!isInNotes || (endsProse(key, type) && key.name !== 'instructions')) isInNotes = opensProse;
  }
  if (hasPuzzle(text.length) && !isAfterDivider) yield upTo(text.length);
}
