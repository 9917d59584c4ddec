// The inner loop of the search is written out once for each type. A loop that all types shared would meet too many
// shapes of state and too many rules for the runtime to inline any of them. Only quoted field names go into its text.
import type { IntegerStack } from '../../base/integer-stack.ts';
import type { Codec } from '../shared/board/fields.ts';
import type { Maze } from '../shared/board/maze.ts';
import type { Packer } from './packer.ts';
import { changedState, faultIn, isRefusal, notAList, type Proposal, type State, type WalkRule } from './rule.ts';

/** A batch ends early after this many proposals, so that the clock is read in time. */
const PROPOSALS_PER_BATCH = 4096;
/** Values are always checked. Looking for a field too many or too few is slow, so in a large search only some moves are. */
const STATES_CHECKED = 2 ** 14;
const CHECKED_ONE_IN = 16;

/** A type's rules, bound to one board and its packer. */
export interface Bound {
  /** The state in the packer's digits. */
  read(): State;
  /** Puts a state in the packer's digits. Throws a `RuleError` if it is not as the type declares. */
  write(state: Proposal): void;
  /** Whether the state in the packer's digits ends a route. */
  isFinished(): boolean;
  /** Packs the legal moves of some of these states into the batch, and returns of how many. */
  propose(first: number, end: number, finished: Uint8Array): number;
}

export interface Setting {
  readonly maze: Maze;
  readonly packer: Packer;
  readonly codecs: readonly Codec<unknown>[];
  /** Where the digits of each field begin. */
  readonly offsets: readonly number[];
  /** The batch: the words of its moves, and for each state the number of moves up to its last. */
  readonly keys: IntegerStack;
  readonly ends: Int32Array;
  /** Is told of the cells that a legal move passes. */
  readonly pass: ((cells: readonly number[]) => void) | undefined;
}

type Binder = (setting: Setting) => Bound;

/** A narrow state is one word with a digit for each field, and is packed in place. Any other goes through the packer. */
function compile(rule: WalkRule, isNarrow: boolean): Binder {
  const names = Object.keys(rule.fields).map((name) => JSON.stringify(name));
  const fields = (write: (name: string, index: number) => string): string => names.map(write).join('');
  const conditions = (write: (index: number) => string): string =>
    rule.conditions.map((_, index) => write(index)).join('');
  const requireFields = `
    let missing = ${names.length + 1};
    for (const name in to) {
      if (name === 'cell'${fields((name) => ` || name === ${name}`)}) missing--;
      else if (name !== 'via' && name !== 'label') missing = -1;
    }
    if (missing !== 0) throw faultIn(to, rule, maze, codecs);`;
  const narrowRead = `
    const word = table.words[state], rest0 = (word / size) | 0;
    ${fields((_, index) => `const rest${index + 1} = ${index + 1 < names.length ? `(rest${index} / radix${index}) | 0` : 0};`)}
    const here = word - rest0 * size;
    ${fields((_, index) => `const value${index} = decode${index}(rest${index} - rest${index + 1} * radix${index});`)}
    const from = { cell: here${fields((name, index) => `, ${name}: value${index}`)} };`;
  const isChanged = isNarrow
    ? `from.cell !== here${fields((name, index) => ` || !Object.is(from[${name}], value${index})`)}`
    : '!fits(from) || !packer.holds(state)';
  const narrowWrite = `
    if (state < ${STATES_CHECKED} || state % ${CHECKED_ONE_IN} === 0) {${requireFields}}
    ${fields((name, index) => `const digit${index} = encode${index}(to[${name}]);`)}
    if ((0${fields((_, index) => ` | digit${index}`)}) < 0) throw faultIn(to, rule, maze, codecs);
    items[count++] = cell${fields((_, index) => ` + digit${index} * scale${index}`)};`;
  const source = `'use strict';
    const { moves, reached } = rule;
    ${conditions((index) => `const condition${index} = rule.conditions[${index}];`)}
    return ({ maze, packer, codecs, offsets, keys, ends, pass }) => {
      const { digits, table } = packer, { size } = maze, { width } = table;
      ${fields(
        (_, index) => `
        const codec${index} = codecs[${index}], at${index} = offsets[${index}];
        const { encode: encode${index}, decode: decode${index}, radices: [radix${index}] } = codec${index};
        const scale${index} = ${index === 0 ? 'size' : `scale${index - 1} * radix${index - 1}`} | 0;`,
      )}
      const read = () => ({ cell: digits[0]${fields((name, index) => `, ${name}: codec${index}.read(digits, at${index})`)} });
      const isFinished = () => ${rule.reached ? 'Boolean(reached(read(), maze))' : 'maze.isFinish(digits[0])'};
      function fits(to) {
        const { cell } = to;
        digits[0] = cell;
        return cell >>> 0 === cell && cell < size${fields((name, index) => ` && codec${index}.write(to[${name}], digits, at${index})`)};
      }
      function write(to) {
        ${requireFields}
        if (!fits(to)) throw faultIn(to, rule, maze, codecs);
      }
      function propose(first, end, finished) {
        let state = first, { items } = keys;
        for (let count = 0, work = 0; state < end && work < ${PROPOSALS_PER_BATCH}; ends[state++ - first] = count) {
          if (finished[state] === 1) continue;
          ${isNarrow ? narrowRead : 'packer.unpack(state); const from = read();'}
          const proposed = moves(from, maze);
          if (!Array.isArray(proposed)) throw notAList(rule, proposed);
          const { length } = proposed;
          work += length;
          if ((count + length) * width > items.length) {
            keys.reserve((count + length) * width);
            items = keys.items;
          }
          for (let index = 0; index < length; index++) {
            const to = proposed[index];
            if (to === false || to === null) continue;
            if (to === undefined) throw faultIn(to, rule, maze, codecs);
            const { cell } = to;
            if (cell === undefined && typeof to === 'object' && 'cell' in to) continue;
            if (typeof cell !== 'number' || (cell | 0) !== cell || cell < 0 || cell >= size) throw faultIn(to, rule, maze, codecs);
            ${conditions(
              (index) => `
              const answer${index} = condition${index}.allows(from, to, maze);
              if (answer${index} === false || (answer${index} !== true && isRefusal(answer${index}, condition${index}))) continue;`,
            )}
            ${isNarrow ? narrowWrite : 'write(to); packer.packInto(items, width * count++);'}
            if (pass !== undefined && Array.isArray(to.via)) pass(to.via);
          }
          if (${isChanged}) {
            packer.unpack(state);
            throw changedState(rule, read(), maze, codecs);
          }
        }
        return state - first;
      }
      return { read, write, isFinished, propose };
    };`;
  const given = { rule, faultIn, notAList, isRefusal, changedState };
  return new Function(...Object.keys(given), source)(...Object.values(given));
}

const binders = new WeakMap<WalkRule, Binder[]>();

export function bind(rule: WalkRule, setting: Setting): Bound {
  const isNarrow = setting.packer.table.width === 1 && setting.codecs.every(({ encode }) => encode);
  const known = binders.get(rule) ?? [];
  binders.set(rule, known);
  known[Number(isNarrow)] ??= compile(rule, isNarrow);
  return known[Number(isNarrow)](setting);
}
