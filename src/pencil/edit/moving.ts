// A pencil puzzle with a part of its board moved or turned.
import { InputError } from '../../base/errors.ts';
import { formatPoint, Grid, type Point, parsePoint, type Size } from '../../base/grid.ts';
import { type GridKey, type LatticeKey, tokensOf } from '../../core/keys.ts';
import { type Revision, type Rows, turnedClue, unlessEmpty } from '../../core/play/editor.ts';
import { type Motion, movedBlock, turnWall } from '../../core/play/motion.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE, type Token } from '../../core/token.ts';
import { cellPlace, type Place } from '../../picture/picture.ts';
import { HOLE } from '../core/board.ts';
import { isLine, nameGroup } from '../core/group-slots.ts';
import { CELLS, cellAt } from '../core/places.ts';
import { regionNamer } from '../core/region-names.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { cannotTurn, movedLines, movedMargins } from './moving-margins.ts';
import { innerWalls, noWallAt } from './region-editor.ts';
import { NO_REGION, spreadRegions } from './spread-regions.ts';

/** A group goes as a whole, and so does one that the area lands on. */
function movedGroups(token: Token, rows: Rows, motion: Motion, size: Size): Rows {
  const clueLength = isLine(token) ? 0 : 1;
  return rows.flatMap((words) => {
    const places = words.slice(clueLength).map((name) => cellPlace(parsePoint(name) as Point));
    const lifted = places.filter((place) => motion.lifts(place));
    const isCut = lifted.length > 0 && lifted.length < places.length;
    if (isCut && motion.kind === 'move') {
      const cells = places.map((place) => cellAt(place, size));
      throw new InputError(`the selection cuts through ${nameGroup(token, cells, size)}`);
    }
    const isLost = places.some((place) => motion.covers(place)) || (lifted.length > 0 && motion.kind !== 'copy');
    const names = places
      .map((place) => motion.image(place))
      .map(([row, column]) => formatPoint([row >> 1, column >> 1]));
    const lands = lifted.length === places.length && motion.kind !== 'delete';
    return [...(isLost ? [] : [words]), ...(lands ? [[...words.slice(0, clueLength), ...names]] : [])];
  });
}

/** Two regions of one name would become one if they met, and so would a region and its copy. */
function movedRegions(key: GridKey, rows: Rows, motion: Motion, grid: Grid): Rows {
  const names = rows.flat();
  const newName = regionNamer(names);
  const regions = grid.areas(
    (cell) => names[cell] !== HOLE && names[cell] !== OPEN_PLACE,
    (from, to) => names[from] === names[to],
  );
  const taken = new Set<string>();
  const copies = new Map<string, string>();
  for (const cells of regions) {
    const name = taken.has(names[cells[0]]) ? newName() : names[cells[0]];
    taken.add(name);
    for (const cell of cells) names[cell] = name;
    if (motion.kind === 'copy' && cells.every((cell) => motion.lifts(CELLS.at(cell, grid))))
      copies.set(name, newName());
  }
  const moved = movedBlock(key, grid.toRows(names), motion, {
    turned: (name) => copies.get(name) ?? name,
    blank: () => NO_REGION,
  });
  return spreadRegions(new Grid(motion.size.rows, motion.size.columns), moved.flat());
}

/** The usual boxes stay where they are under a part, but turn with the whole, as those of a 6x6 Sudoku have to. */
function regionsAfter(ruleSet: RuleSet, draft: Puzzle, motion: Motion): Rows | undefined {
  const grid = new Grid(draft.rows, draft.columns);
  const usual = motion.isWhole && motion.kind === 'move' ? ruleSet.usualRegions(grid) : undefined;
  const rows = draft.blocks.regions ?? (usual && grid.toRows(usual));
  const moved = rows && movedRegions(ruleSet.keys.regions as GridKey, rows, motion, grid);
  const [names, boxes] = [moved?.flat(), usual && ruleSet.usualRegions(motion.size)];
  if (!names || !boxes) return moved;
  let areUsual = true;
  new Grid(motion.size.rows, motion.size.columns).eachPair((one, other) => {
    areUsual &&= (names[one] === names[other]) === (boxes[one] === boxes[other]);
  });
  return areUsual ? undefined : moved;
}

function movedBlockOf(ruleSet: RuleSet, draft: Puzzle, name: string, motion: Motion): Rows | undefined {
  const key = ruleSet.keys[name];
  const rows = draft.blocks[name];
  if (key.layout === 'groups') return unlessEmpty(movedGroups(key.tokens[0], rows, motion, draft));
  if (key.layout !== 'grid' && key.layout !== 'lattice') return rows;
  if (name === 'walls') {
    const turned = (text: string): string => turnWall(text, motion.turn);
    return innerWalls(
      movedBlock(key as LatticeKey, innerWalls(rows, draft), motion, { turned, blank: noWallAt }),
      motion.size,
    );
  }
  // A letter of the answer key stands only once.
  if (name === 'letters') return movedBlock(key, rows, motion, motion.kind === 'copy' ? { turned: () => EMPTY } : {});
  const turned = (text: string, place: Place): string =>
    turnedClue(tokensOf(key), text, motion.turn) ?? cannotTurn(text, place, draft);
  return movedBlock(key, rows, motion, { turned });
}

export function moved(ruleSet: RuleSet, draft: Puzzle, motion: Motion): Revision {
  const others = Object.keys(draft.blocks).filter((name) => name !== 'regions');
  return {
    keys: { locked: motion.followCells(draft.keys.locked), marked: movedLines(draft, motion) },
    blocks: {
      ...Object.fromEntries(others.map((name) => [name, movedBlockOf(ruleSet, draft, name, motion)])),
      ...movedMargins(ruleSet, draft, motion),
      regions: regionsAfter(ruleSet, draft, motion),
    },
  };
}
