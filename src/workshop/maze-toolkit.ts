// The part of the toolkit that defines mazes, tokens and keys. It imports no pencil rule, so the studio can load it alone.
import {
  ANY,
  arrayOf,
  BOOLEAN,
  FUNCTION,
  kind,
  type Members,
  NUMBER,
  optional,
  recordOf,
  shape,
  TEXT,
} from '../base/arguments.ts';
import * as keys from '../core/keys.ts';
import * as tokens from '../core/token.ts';
import type { BoardOptions } from '../mazes/shared/board/boards.ts';
import type { Condition } from '../mazes/shared/board/conditions.ts';
import * as mazes from '../mazes/shared/board/vocabulary.ts';
import * as walk from '../mazes/walk/define.ts';
import { checked, FIGURE, ifRecord, KEYS, NAMES, SAYS, TOKEN, unchecked } from './toolkit-checks.ts';

export * from '../mazes/shared/board/vocabulary.ts';

const WALK = shape({
  ...NAMES,
  board: ANY,
  keys: KEYS,
  state: recordOf(ANY),
  says: SAYS,
  start: FUNCTION,
  moves: FUNCTION,
  conditions: arrayOf(
    ifRecord(
      shape({
        name: TEXT,
        phrase: TEXT,
        says: SAYS,
        allows: FUNCTION,
        ...unchecked('needs', 'parameters', 'lifted', 'isAltered', 'switchedBy', 'isPartial'),
      } satisfies Members<Condition<never>>),
    ),
  ),
  finish: ifRecord(shape({ says: SAYS, reached: FUNCTION })),
  show: FUNCTION,
  reversible: BOOLEAN,
  palette: arrayOf(TEXT),
  ...unchecked('credit', 'startIsSymbol', 'validate', 'listsEveryCell', 'startLabel', 'recipe', 'turnedKeys'),
  ...unchecked('alphabet', 'starters', 'givens', 'legend', 'revisits', 'beside', 'display', 'refuses', 'isStepwise'),
} satisfies Members<Parameters<typeof walk.defineWalkMaze>[0]>);
const MEANINGS = recordOf(ifRecord(shape({ means: TEXT, solid: BOOLEAN, draw: arrayOf(FIGURE), count: NUMBER })));
const BOARD = optional(
  shape({ tokens: arrayOf(TOKEN), finish: BOOLEAN, walls: BOOLEAN, ends: ANY } satisfies Members<BoardOptions>),
);
const BOUNDS = { means: TEXT, least: optional(NUMBER), most: optional(NUMBER) };
const COUNT = kind('a number, or a function of the maze', (value) => ['number', 'function'].includes(typeof value));
const ITEMS = kind('a list, or a function of the maze', (value) => Array.isArray(value) || typeof value === 'function');

export const defineToken = checked('defineToken', tokens.defineToken, { token: TOKEN });
export const numberToken = checked('numberToken', tokens.numberToken, BOUNDS);
export const symbolToken = checked('symbolToken', tokens.symbolToken, { symbol: TEXT, means: TEXT }, FIGURE);

export const choice = checked('choice', keys.choice, { means: TEXT }, TEXT);
export const wholeNumber = checked('wholeNumber', keys.wholeNumber, BOUNDS);
export const yesOrNo = checked('yesOrNo', keys.yesOrNo, { means: TEXT });

export const defineWalkMaze = checked('defineWalkMaze', walk.defineWalkMaze, { definition: WALK });
export const grid = checked('grid', mazes.grid, { meanings: MEANINGS, options: BOARD });
export const network = checked('network', mazes.network, { meanings: optional(MEANINGS), options: BOARD });
export const upTo = checked('upTo', mazes.upTo, { most: COUNT });
export const oneOf = checked('oneOf', mazes.oneOf, { list: ITEMS });
export const someOf = checked('someOf', mazes.someOf, { list: ITEMS });
export const piece = checked('piece', mazes.piece, { token: TEXT });
export const pieces = checked('pieces', mazes.pieces, { token: TEXT });
export const listOf = checked('listOf', mazes.listOf, { field: ANY, length: COUNT });
