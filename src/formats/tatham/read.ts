// A game ID of Simon Tatham's puzzles, such as `7x7t0:3c2a…`, alone or in a link to his web version.
import { InputError } from '../../base/errors.ts';
import { Grid } from '../../base/grid.ts';
import { type Span, slice } from '../../base/text/lines.ts';
import { listed, quote } from '../../base/words.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { fullNameOf } from '../../core/variants.ts';
import { type LinkOptions, TypeNeeded } from '../links.ts';
import { limitOf } from '../size-limit.ts';
import { cutShort } from './description.ts';
import { GAMES, type Game } from './games.ts';

const ADDRESS = /^[^#]*\/(\w+)\.html#/;
const SIZE = /^(\d+)(?:x(\d+))?/;

/** Browsers and chat programs escape some of an ID's signs. */
const unescaped = (span: Span): Span => ({
  ...span,
  text: span.text.replace(/%(23|2C|2F|3A)/gi, (sign) => decodeURIComponent(sign)),
});

function gameOfLink(name: Span, { registry, linkType, warn }: LinkOptions): [Game, PuzzleType] {
  if (!Object.hasOwn(GAMES, name.text))
    throw new InputError(
      `the game ${quote(name.text)} cannot be read; links can be ${listed(Object.keys(GAMES))}`,
      name,
    );
  const game = GAMES[name.text];
  const type = registry.require(game.type, name);
  if (linkType?.name === type.name) return [game, linkType];
  if (linkType) warn?.(`this link says that it is ${type.name}, so it is not read as ${linkType.name}`);
  return [game, type];
}

function gameOfType(id: Span, { linkType }: LinkOptions): [Game, PuzzleType] {
  if (!linkType) throw new TypeNeeded("this is a game ID of Simon Tatham's puzzles, which does not name its game", id);
  const game = Object.values(GAMES).find(({ type }) => type === linkType.name);
  if (game) return [game, linkType];
  const types = Object.values(GAMES).map(({ type }) => type);
  throw new InputError(`a game ID cannot be read as ${linkType.name}, but only as ${listed(types.sort(), 'or')}`, id);
}

function requireUsualRules(parameters: Span, { allows, refuses = [] }: Game, type: PuzzleType): void {
  const usual = allows ? new RegExp(`^(?:${allows.source})*`).exec(parameters.text)?.[0] : '';
  const rest = slice(parameters, usual?.length ?? 0);
  if (rest.text === '') return;
  for (const { pattern, asksFor } of refuses) {
    const match = pattern.exec(rest.text);
    if (match?.index === 0)
      throw new InputError(
        `the parameter ${quote(match[0])} asks for ${asksFor}, so this ID cannot be read as ${type.name}`,
        rest,
      );
  }
  throw new InputError(
    `the parameter ${quote(rest.text)} is unknown in a game ID of ${type.name}, and may change the rules`,
    rest,
  );
}

/** The same puzzle as the text of a puzzle file. */
export function puzzleFileOfGameId(link: Span, options: LinkOptions): string {
  const [address = '', name] = ADDRESS.exec(link.text) ?? [];
  const id = unescaped(slice(link, address.length));
  const nameAt = address.lastIndexOf('/') + 1;
  const end = id.text.search(/[:#]/);
  if (id.text[end] === '#')
    throw new InputError(
      'this is a random seed, from which only the game itself can make the board; open it there, and copy its game ID, which has a colon, from Game > Specific or the link "by game ID"',
      slice(id, end),
    );
  const [game, type] = name ? gameOfLink(slice(link, nameAt, nameAt + name.length), options) : gameOfType(id, options);
  if (end < 0 || end === id.text.length - 1) throw cutShort(id, 'it has no board');
  const [size, first, second = first] = SIZE.exec(id.text) ?? [];
  if (!size || Number(first) * Number(second) === 0)
    throw new InputError('a game ID begins with its size, such as 7x7', id);
  const parameters = slice(id, size.length, end);
  requireUsualRules(parameters, game, type);
  const { rows, columns } = game.sizeOf?.(Number(first), Number(second), parameters) ?? {
    rows: Number(second),
    columns: Number(first),
  };
  if (Math.max(rows, columns) > type.largest) throw new InputError(limitOf(type), id);
  const grid = new Grid(rows, columns);
  return [`type: ${fullNameOf(type)}`, ...game.read(slice(id, end + 1), grid, Number(first)), ''].join('\n');
}
