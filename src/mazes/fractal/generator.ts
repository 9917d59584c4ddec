import { borrowing } from '../../base/budget.ts';
import { controls } from '../../base/controls.ts';
import { InputError } from '../../base/errors.ts';
import { plural } from '../../base/words.ts';
import type { Generator, GeneratorContext } from '../../core/making.ts';
import type { PuzzleData } from '../../core/puzzle-type.ts';
import { OPEN_PLACE } from '../../core/token.ts';
import { shuffled } from '../shared/planting/chance.ts';
import { plantAndClimb } from '../shared/planting/hill-climb.ts';
import { lengthsOf } from '../shared/planting/lengths.ts';
import type { PlantedDraft, SoundDraft } from '../shared/planting/strategy.ts';
import { runToEnd } from '../shared/search/task.ts';
import { Closure } from './engine/closure.ts';
import { Fractal, isArrow, MOST_TERMINALS } from './fractal.ts';
import { type Rows, Wiring } from './wiring.ts';

const USUAL = { ports: 6, modules: 2, depth: 3, movesPerLevel: 3, mostMovesPerLevel: 12 };
/** With fewer ports than this beyond the depth, two-way wires seldom reach it. */
const SPARE_PORTS = 3;
/** Polishing ends after so many drafts, or once their routes add up to so many moves. */
const MOST_POLISH = { drafts: 2500, moves: 400_000 };
/** In changes for each terminal. */
const TRIES = { plant: 400, patience: 100, polish: 60 };
/** One in so many changes that lose a level is kept while planting, to get out of corners. */
const SETBACK_ODDS = 200;

const letters = (index: number): string =>
  (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** The names that a key gives, or as many as its target asks for. */
function namesFor({ keys, targets }: GeneratorContext, kind: 'port' | 'module', usual: number): string[] {
  const given = keys[`${kind}s`]?.split(' ');
  const count = targets[`${kind}-count`] ?? given?.length ?? usual;
  if (given && given.length !== count)
    throw new InputError(`${kind}-count is ${count}, and ${kind}s: has ${given.length}`);
  if (count > MOST_TERMINALS) throw new InputError(`a fractal maze has at most ${MOST_TERMINALS} terminals`);
  return given ?? Array.from({ length: count }, (_, index) => (kind === 'port' ? String(index + 1) : letters(index)));
}

class FractalMaker {
  private readonly context: GeneratorContext;
  private readonly keys: PuzzleData['keys'];
  private readonly fractal: Fractal;
  private readonly terminals: readonly string[];
  private readonly wiring: Wiring;
  /** The depth to plant, which has to be kept only if it was asked for. */
  private readonly depth: number;
  /** The rule that allows endless routes matters only where no finite one exists. */
  private readonly isEndless: boolean;

  constructor(context: GeneratorContext) {
    const { keys, targets, template, random } = context;
    this.context = context;
    if (context.size !== undefined)
      throw new InputError(
        `a fractal maze has no rows and columns; use ${controls.setting('port-count', 'N')} and ${controls.setting('module-count', 'N')}`,
      );
    // A route can double its length with each level, and a level takes about two ports.
    const doublings = Math.floor(lengthsOf(context).least / USUAL.movesPerLevel).toString(2).length;
    const ports = namesFor(context, 'port', Math.max(USUAL.ports, (targets.depth ?? 0) + SPARE_PORTS, 2 * doublings));
    const modules = namesFor(context, 'module', USUAL.modules);
    if (ports.length < 2 || modules.length < 1)
      throw new InputError('a route through a module takes at least two ports and one module');
    this.keys = { ports: ports.join(' '), modules: modules.join(' ') };
    this.fractal = this.read(
      template?.wires?.map((words) => words.map((word) => (word === OPEN_PLACE ? '+' : word))) ?? [],
    );
    const { names, ends, allows, circuit } = this.fractal;
    for (const { start, finish } of [keys, ...context.aims.map((aim) => ({ ...keys, ...aim.keys }))])
      if (start === 'outside' && finish === 'outside')
        throw new InputError('with both ends outside, any way through a module is a shorter route by itself');
    const marks = [...(ends.startsOutside ? [] : '+'), ...(ends.finishes.includes(circuit.minus) ? '-' : [])];
    const isWanted = (mark: string): boolean => marks.includes(mark) || context.aims.length > 0;
    this.terminals = [...['+', '-'].filter(isWanted), ...names.slice(0, -2)];
    const pairs = ports.length * (ports.length - 1);
    if ((targets.depth ?? 0) > pairs)
      throw new InputError(
        `a depth of ${targets.depth} is too much: each level has to join a new pair of ports, and ${plural(ports.length, 'port')} make ${pairs}`,
      );
    if (targets.depth !== undefined && ends.isInAnyCopy) throw new InputError('with start-in: any a maze has no depth');
    this.depth = targets.depth ?? Math.max(1, Math.min(ports.length - 2, Math.max(USUAL.depth, ports.length >> 1)));
    this.isEndless = allows !== 'finite' && targets.depth === undefined && !context.length && !keys.intended;
    // Two-way wires merge groups of ports, so they soon run out of levels.
    this.wiring = new Wiring(this.terminals, template?.wires, this.depth > Math.max(1, ports.length - 2), random);
  }

  make(): PuzzleData {
    const { context, terminals } = this;
    const { depth } = context.targets;
    const given = context.template?.wires;
    return plantAndClimb(context, {
      plant: (attempt) => this.draft((attempt % 2 === 0 && this.doubling()) || this.plant()),
      every: given && !given.flat().includes(OPEN_PLACE) ? [this.boardOf(given)] : undefined,
      shortfall: (sound) =>
        depth === undefined ? 0 : lengthsOf(context).least * Math.abs((sound.depth ?? -1) - depth),
      dullness: (sound) => this.dullness(sound),
      merit: (sound) => this.merit(sound),
      steps: 200 * terminals.length ** 2,
      counted: 8,
      patience: TRIES.patience * terminals.length,
      polish: Math.min(
        MOST_POLISH.drafts,
        MOST_POLISH.moves / lengthsOf(context).least,
        TRIES.polish * terminals.length,
      ),
    });
  }

  private boardOf(rows: Rows): PuzzleData {
    return { rows: 0, columns: 0, keys: this.keys, blocks: { wires: this.wiring.tidied(rows) } };
  }

  private read(rows: Rows): Fractal {
    const { type, keys } = this.context;
    return new Fractal(
      { type, rows: 0, columns: 0, keys: { ...keys, ...this.keys }, blocks: { wires: rows } },
      () => {},
    );
  }

  /** Levels that each join new ports come first, since a route can be only as deep as they go. */
  private levelsLacking(rows: Rows): number {
    const { circuit, ends } = this.read(rows);
    let levels = -1;
    let solvedAt: number | undefined;
    borrowing(this.context.allow, (allow) => {
      const closure = new Closure(circuit, allow);
      const climb = closure.climb(() => {
        allow(0);
        levels++;
        if (solvedAt === undefined && closure.solution(ends)) solvedAt = levels;
        return false;
      });
      runToEnd(climb);
    });
    const miss = solvedAt === undefined ? 1 : Math.min(1, Math.abs(solvedAt - this.depth));
    return Math.max(0, this.depth - levels) + miss;
  }

  /** For a length that chance seldom comes to: each pair of ports is joined by crossing the pair before it twice. */
  private doubling(): Rows | undefined {
    const { context, fractal, depth } = this;
    const isLong = lengthsOf(context).least > USUAL.mostMovesPerLevel * depth;
    if (!isLong || context.template || fractal.modules.length < 2 || depth < 1 || 2 * depth > fractal.ports.length)
      return undefined;
    const ports = shuffled(context.random, fractal.ports);
    const rows = [ports.slice(0, 2)];
    for (let level = 1; level <= depth; level++) {
      const [one, other] = shuffled(context.random, fractal.modules).map((module) =>
        shuffled(context.random, ports.slice(2 * level - 2, 2 * level)).map((port) => `${module}.${port}`),
      );
      const [from, to] = level < depth ? ports.slice(2 * level) : ['+', '-'];
      rows.push([from, one[0]], [one[1], other[0]], [other[1], to]);
    }
    return rows;
  }

  private plant(): Rows {
    const { wiring, context } = this;
    let rows = wiring.first();
    let lacking = this.levelsLacking(rows);
    for (let tries = TRIES.plant * this.terminals.length; lacking > 0 && tries > 0; tries--) {
      context.allow(0);
      const next = wiring.change(rows);
      const nextLacking = next ? this.levelsLacking(next) : Number.POSITIVE_INFINITY;
      if (next && nextLacking <= lacking + Number(context.random.below(SETBACK_ODDS) === 0)) {
        rows = next;
        lacking = nextLacking;
      }
    }
    return rows;
  }

  private draft(rows: Rows): PlantedDraft {
    const { wiring, context } = this;
    return {
      board: this.boardOf(rows),
      vary: () => {
        const next = wiring.change(rows);
        const further = next && context.random.below(3) === 0 ? wiring.change(next) : next;
        return further && this.draft(further);
      },
    };
  }

  /** The route should go deep, and through every module. */
  private dullness({ solution: { route = [] }, length, depth }: SoundDraft): number {
    if (length === undefined) return 0;
    if (this.isEndless) return 1;
    const entered = new Set(route.flatMap((address) => String(address).split('.').slice(0, -1)));
    const unused = route.length === 0 || depth === 0 ? 0 : this.fractal.modules.length - entered.size;
    const reached = depth ?? Math.min(Math.floor(length / USUAL.movesPerLevel), this.depth);
    return unused + (this.fractal.modules.length + 1) * Math.max(0, this.depth - reached);
  }

  /** Each terminal should be in one row, as on a drawn circuit, so that false paths lead everywhere. */
  private merit({ puzzle, solution, length }: SoundDraft): number {
    const words = puzzle.blocks.wires.flat().filter((word) => !isArrow(word));
    const wired = new Set(words).size;
    const extent = length === undefined ? (solution.argument?.length ?? 0) : length / USUAL.movesPerLevel;
    return wired - (words.length - wired) + Math.min(extent, 2 * this.depth);
  }
}

export const fractalGenerator: Generator = {
  takes: ['length', 'also', 'from'],
  isSizeless: true,
  targets: {
    'port-count': 'the number of ports',
    'module-count': 'the number of modules',
    depth: 'the least depth that any route needs',
  },
  make: (context) => new FractalMaker(context).make(),
};
