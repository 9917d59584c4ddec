import { InputError } from '../../base/errors.ts';
import type { Grid } from '../../base/grid.ts';
import type { Span } from '../../base/text/lines.ts';
import { quote } from '../../base/words.ts';
import type { Puzzle, PuzzleType } from '../../core/puzzle-type.ts';
import { fullNameOf } from '../../core/variants.ts';
import { freeText } from '../free-text.ts';
import type { LinkOptions } from '../links.ts';
import { asLink } from '../links.ts';
import { asPuzzle, countKeysOf, genresOf } from '../puzzlink/genres.ts';
import { readPuzzLink } from '../puzzlink/link.ts';
import { readPzprFile } from '../puzzlink/pzprv3.ts';
import { linesOfLink } from '../puzzlink/pzprv3-lines.ts';
import { readBlocks } from './blocks.ts';
import { openPenpaLink, wrappedAddress } from './document.ts';
import { DrawnBoard } from './drawn-board.ts';
import { Ignored } from './ignored.ts';
import { isReadable, readOurRules, type Settings, settingsIn } from './rules-text.ts';
import { isTaggedAs, needsType, tagsAgainst, typeOf } from './tags.ts';

function readSettings({ keys }: Settings, type: PuzzleType, grid: Grid, at: Span): Record<string, string> {
  const read = ([name, value]: readonly [string, string]): [string, string] => {
    const key = Object.hasOwn(type.keys, name) ? type.keys[name] : undefined;
    if (key?.layout !== 'value')
      throw new InputError(
        `the rules of this link set ${quote(`${name}: ${value}`)}, which ${type.name} does not take`,
        at,
      );
    try {
      return [name, key.write(key.read(value, grid))];
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`in the rules of this link, ${name}: ${error.message}`, at)
        : error;
    }
  };
  return Object.fromEntries(keys.map(read));
}

/** A count such as that of stars is drawn beside the board. It changes the puzzle, so it is never guessed. */
function readCounts(
  { counts }: DrawnBoard,
  type: PuzzleType,
  settings: Settings,
  ignored: Ignored,
  at: Span,
): Settings['keys'] {
  const isStated = (name: string): boolean => settings.keys.some(([own]) => own === name);
  const bank = genresOf(type).find(({ bank }) => bank && type.keys[bank.key])?.bank?.key;
  if (bank && !isStated(bank)) {
    throw new InputError(
      `a ${bank} cannot be read from a drawing; in Penpa+, end the rules with the line "type: ${type.name}" and a line for ${bank}:`,
      at,
    );
  }
  const missing = countKeysOf(type).filter((name) => !isStated(name));
  if (missing.length === 1 && counts.length === 1) return [[missing[0], counts[0]]];
  if (missing.length > 0) {
    throw new InputError(
      `this Penpa+ link does not show its number of ${missing[0]} as one number beside the board; write that there in Penpa+, or end its rules with the lines "type: ${type.name}" and "${missing[0]}: N"`,
      at,
    );
  }
  if (counts.length > 0) ignored.add('text outside the board');
  return [];
}

function readWrapped(address: Span, options: LinkOptions): Puzzle {
  const link = asLink(address);
  if (link?.kind === 'puzzlink') return readPuzzLink(link, options);
  if (link?.kind === 'pzprv3') return readPzprFile(linesOfLink(link), options);
  throw new InputError('this Penpa+ link wraps an address that is no puzz.link link, and nothing is fetched', address);
}

/** Reads the drawing as the type that is named for it, or else as its own, and tells `warn` what that leaves unread. */
export function readPenpaLink(link: Span, options: LinkOptions): Puzzle {
  const wrapped = wrappedAddress(link);
  if (wrapped) return readWrapped(wrapped, options);
  const { registry, linkType, warn } = options;
  const document = openPenpaLink(link);
  const { at, title, author, source, rules } = document;
  const settings = settingsIn(rules);
  const type = linkType ?? typeOf(document, settings.type, registry, link);
  if (!isReadable(type))
    throw new InputError(`only pencil puzzles can be read from Penpa+, and ${type.name} is a maze`, link);
  const tags = tagsAgainst(document, type, registry);
  if (tags) warn?.(`this Penpa+ link is tagged ${tags}, but is read as ${type.name}, as you asked`);
  const ignored = new Ignored();
  const board = new DrawnBoard(document, type, ignored);
  const ours = readOurRules(rules, type);
  const counts = ours ? [] : readCounts(board, type, settings, ignored, at);
  const keys = {
    ...freeText(Object.entries({ title, author, source })),
    ...readSettings({ keys: [...counts, ...settings.keys] }, type, board.grid, at),
  };
  const puzzle = asPuzzle(type, type, board.grid, keys, readBlocks(board, type, ignored, at), at);
  // Setters give a variant its parent's tag, and its extra clues may be all that shows it.
  if (String(ignored) && !linkType && !ours)
    throw needsType(`may be a variant, since it has marks that are no clues of ${type.name} (${ignored})`, link);
  const marked = keys.marked?.split(' ') ?? [];
  if (board.pointers.some((line) => !marked.includes(line))) ignored.add('symbols outside the board');
  for (const extra of document.extras) ignored.add(extra);
  const hasOwnRules = rules.trim() !== '' && !ours;
  // A name alone proves little, since a setter's own type may have taken it.
  if (hasOwnRules && !linkType && !isTaggedAs(document, type, registry))
    throw needsType(`says ${quote(`type: ${type.name}`)}, but words its rules differently`, link);
  if (String(ignored)) warn?.(`read as ${type.name}, this Penpa+ link has more, which is ignored: ${ignored}`);
  if (!hasOwnRules) return { ...puzzle, keys: { ...puzzle.keys, ...ours } };
  const stated =
    settings.type && settings.type !== fullNameOf(type) ? `, which are those of ${quote(settings.type)},` : '';
  const doubt = linkType ? '' : ', by its tag; make sure that it is no variant';
  warn?.(`the rules in this Penpa+ link${stated} are kept as notes:, and those of ${type.name} apply${doubt}`);
  return { ...puzzle, keys: { ...puzzle.keys, ...freeText([['notes', rules]]) } };
}
