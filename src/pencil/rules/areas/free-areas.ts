import type { Plot } from '../../core/plot.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { BORDERS, bordersAround } from '../../layers/borders.ts';
import { checkAreas } from './drawn-areas.ts';

const LARGEST_WISHED = 7;

/** Wishes for areas of mixed sizes, unless another rule has a wish. */
function wishAreas({ grid, random, wishes }: Plot): void {
  const left = new Set(random.shuffled(grid.cells()));
  const areas: number[][] = [];
  for (const seed of left) {
    const area = [seed];
    left.delete(seed);
    for (let growth = 1 + random.below(LARGEST_WISHED - 1); growth > 0; growth--) {
      const free = area.flatMap((cell) => grid.around(cell)).filter((cell) => left.has(cell));
      if (free.length === 0) break;
      area.push(random.pick(free));
      left.delete(area[area.length - 1]);
    }
    areas.push(area);
  }
  wishes.borders ??= bordersAround(areas, grid);
}

export const freeAreas = ruleKind('free-areas', {}, () => ({
  says: 'Divide the board along its lines into areas.',
  uses: ['borders'],
  owns: BORDERS,
  plant: wishAreas,
  constrain: (model) => model.borders.measure([]),
  check: (answer, board, report) => checkAreas(answer, board, report, () => {}),
}));
