import { controls } from '../base/controls.ts';
import { InputError, type Position } from '../base/errors.ts';
import { type Span, slice, soleField } from '../base/text/lines.ts';
import type { PuzzleType } from '../core/puzzle-type.ts';
import type { Registry } from '../core/registry.ts';

const ADDRESS = /^(?:https?:\/\/)?[\w.-]+(?::\d+)?(\/[^\s?#]*)?([?#])(\S*)$/i;
/** Settings for the player, or a site's own, which may stand before the genre. */
const PARAMETERS = /^(?:[\w.-]+=[^&\s]*&)*/;
const QUERY_ADDRESS = /^(?:https?:\/\/)?[\w.-]+(?::\d+)?\/[^\s?#]*\?/i;
/** A whole file after the question mark, which may have kept its spaces. */
const FILE_QUERY = /^(?:v(?::|%3A)[\w-]*(?:\/|%2F|%0A))?pzprv3/i;
/** A game of Simon Tatham's on his site, or on any other with a game ID. */
const TATHAM_ADDRESS =
  /^(?:https?:\/\/)?[\w.-]+(?::\d+)?\/(?:\S*sgtatham\/puzzles\/\w+\/\w+\.html#|[^\s?#]*\.html#\d[\w.]*(?:[:#]|%3A|%23))\S*$/i;
/** A size and parameters, and then a board or a seed. A size of one number is told from a time of day by what follows it. */
const GAME_ID = /^\d+(?:(?:x\d|[dj])[a-zA-Z\d.]*(?::\S+|#\d{3,})|:\d*\/\d*\/\d*\/\d*\/\S*)$/;

/** A link that does not say for sure what it is. */
export class TypeNeeded extends InputError {
  constructor(reason: string, at: Position) {
    super(`${reason}; say what it is with ${controls.typeChoice()}`, at);
  }
}

export interface LinkOptions {
  readonly registry: Registry;
  /** The type of links that do not say their own. */
  readonly linkType?: PuzzleType;
  readonly warn?: (message: string) => void;
}

export interface Link extends Span {
  readonly kind: 'puzzlink' | 'penpa' | 'pzprv3' | 'tatham';
}

/** The part of a puzz.link link from the genre on. */
export function queryOf(link: Span): Span {
  const query = slice(link, link.text.indexOf('?') + 1);
  return slice(query, PARAMETERS.exec(query.text)?.[0].length ?? 0);
}

/** Whether its own site opens a link for solving, and not for editing. */
export function isForSolvers({ kind, text }: Link): boolean {
  if (kind === 'penpa') return /[?#&]m=solve\b/.test(text);
  return kind !== 'pzprv3' && !/[?&]type=editor&|_edit(\/|%2F)/i.test(text);
}

/** Whether a line has a puzzle link somewhere in it, or the stump of one. */
export const mentionsLink = ({ text }: Span): boolean =>
  /puzz\.link\/|pzv\.jp\/|penpa-edit|\/p(\.html)?\?(\S{1,200}&)?\w+\//i.test(text);

/** Whether a line could be the rest of a link that was broken over two. */
export const looksLikeLinkBody = ({ text }: Span): boolean =>
  /^[0-9a-z.+=@%*$/-]+$/.test(text.trim()) && /[^a-z\s]|\w{16}/.test(text);

/** The link that a text is, if it has no other line. That is the commonest input, and needs no search for keys or boards. */
export function soleLink(text: string, line: number): Link | undefined {
  const address = /^(https?:[^\s"]+)\r?\n?$/.exec(text)?.[1];
  return address === undefined ? undefined : asLink({ text: address, line, column: 1 });
}

/** The puzzle link or game ID that a line consists of, if any. Hosts vary, so it goes by the rest of the address. */
export function asLink(line: Span): Link | undefined {
  if (!/[?#:]/.test(line.text)) return undefined;
  const field = soleField(line);
  const of = (kind: Link['kind']): Link => ({ text: field.text, line: field.line, column: field.column, kind });
  if (GAME_ID.test(field.text) || TATHAM_ADDRESS.test(field.text)) return of('tatham');
  if (QUERY_ADDRESS.test(field.text) && FILE_QUERY.test(queryOf(field).text)) return of('pzprv3');
  const match = ADDRESS.exec(field.text);
  if (!match || !/^(https?:|[\w-]+\.[\w.-]+\/)/i.test(field.text)) return undefined;
  const [, path = '', mark, query] = match;
  if (/penpa/i.test(field.text.slice(0, -query.length)) || /(^|&)m=(solve|edit)&p=/.test(query)) return of('penpa');
  const isPlayer = /\/p(\.html)?\/?$/i.test(path) && (/\/|%2F/i.test(query) || mentionsLink(field));
  const isPuzzLink = mark === '?' && (isPlayer || /^[\w=&]+\/([^/]*\/){0,2}\d+\/\d+(\/|$)/.test(queryOf(field).text));
  return isPuzzLink ? of('puzzlink') : undefined;
}
