// The inner loop of the search is written out once for each type. A loop that all types shared would meet too many
// shapes of state and too many rules for the runtime to inline any of them. Only quoted field names go into its text.
import type { StateGraph } from '../../engines/search/state-graph.ts';
import type { Codec } from '../../rules/maze/fields.ts';
import type { Maze } from '../../rules/maze/maze.ts';
import type { Packer } from './packer.ts';
import { faultIn, notAList, type Proposal, type State, type WalkRule } from './rule.ts';

/** A type's rules, bound to one board and its packer. */
export interface Bound {
  /** The state in the packer's digits. */
  read(): State;
  /** Puts a state in the packer's digits. Throws a `RuleError` if it is not as the type declares. */
  write(state: Proposal): void;
  /** Whether the state in the packer's digits ends a route. */
  isFinished(): boolean;
  expand(state: number, graph: StateGraph): void;
}

export interface Setting {
  readonly maze: Maze;
  readonly packer: Packer;
  readonly codecs: readonly Codec<unknown>[];
  /** Where the digits of each field begin. */
  readonly offsets: readonly number[];
  /** Is told of the cells that a legal move passes. */
  readonly pass: ((cells: readonly number[]) => void) | undefined;
}

export function compile(rule: WalkRule): (setting: Setting) => Bound {
  const names = Object.keys(rule.fields).map((name) => JSON.stringify(name));
  const eachField = (write: (name: string, index: number) => string): string => names.map(write).join('');
  const eachCondition = (write: (index: number) => string): string =>
    rule.conditions.map((_, index) => write(index)).join('');
  const source = `'use strict';
    const { moves, reached, conditions } = rule;
    ${eachCondition((index) => `const condition${index} = conditions[${index}];`)}
    return ({ maze, packer, codecs, offsets, pass }) => {
      const { digits } = packer;
      const { size, finish } = maze;
      ${eachField((_, index) => `const codec${index} = codecs[${index}], at${index} = offsets[${index}];`)}
      const read = () => ({ cell: digits[0]${eachField((name, index) => `, ${name}: codec${index}.read(digits, at${index})`)} });
      const isFinished = () => ${rule.reached ? 'Boolean(reached(read(), maze))' : 'digits[0] === finish'};
      function write(to) {
        const { cell } = to;
        let missing = ${names.length + 1};
        for (const name in to) {
          if (name === 'cell'${eachField((name) => ` || name === ${name}`)}) missing--;
          else if (name !== 'via' && name !== 'label') missing = -1;
        }
        const fits = missing === 0 && cell >>> 0 === cell && cell < size
          ${eachField((name, index) => ` && codec${index}.write(to[${name}], digits, at${index})`)};
        if (!fits) throw faultIn(to, rule, maze, codecs);
        digits[0] = cell;
      }
      function expand(state, graph) {
        packer.unpack(state);
        const from = read();
        const proposed = moves(from, maze);
        if (!Array.isArray(proposed)) throw notAList(rule, proposed);
        for (let index = 0; index < proposed.length; index++) {
          const to = proposed[index];
          if (!to) continue;
          const { cell } = to;
          if (cell >>> 0 !== cell || cell >= size) {
            if (cell === undefined && typeof to === 'object' && 'cell' in to) continue;
            throw faultIn(to, rule, maze, codecs);
          }
          ${eachCondition((index) => `if (!condition${index}.allows(from, to, maze)) continue;`)}
          write(to);
          if (pass !== undefined && Array.isArray(to.via)) pass(to.via);
          const next = packer.pack().add();
          graph.link(next, next < graph.size ? graph.finished[next] === 1 : isFinished());
        }
      }
      return { read, write, isFinished, expand };
    };`;
  return new Function('rule', 'faultIn', 'notAList', source)(rule, faultIn, notAList);
}
