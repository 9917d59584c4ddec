// The draft that a setter starts from.
import type { Puzzle } from '../../core/puzzle-type.ts';
import { Frame } from '../../picture/vector/frame.ts';
import { type Alteration, altered } from './altering.ts';
import type { Workbench } from './workbench.ts';

const BLANK_SIZE = '6x6';

/** For a type that has no example to clear. Its editor then gives the board its size. */
function smallestDraft({ name, keys }: Puzzle['type']): string {
  if (keys.regions) return `type: ${name}\nregions:\na a\na a\n${keys.grid ? 'grid:\n. .\n. .\n' : ''}`;
  if (keys.corners) return `type: ${name}\ncorners:\n${'. . .\n'.repeat(3)}`;
  if (!keys.grid && !keys.lattice) return `type: ${name}\nsize: 2x2\n`;
  return `type: ${name}\n${keys.grid ? 'grid:\n_ _\n_ _' : 'lattice:\n_ . _\n. . .\n_ . _'}\n`;
}

/** A draft with no clues, and with the size and keys of the type's example if it has one. */
export function blankDraft(bench: Workbench, name: string, example?: string): string {
  const alter = (text: string, alteration: Alteration): string => altered(bench, text, alteration).text;
  const full = example
    ? example.replace(/^(\/\/|(title|author|source|generated|notes|instructions|also):).*\n/gm, '')
    : alter(smallestDraft(bench.registry.require(name)), { kind: 'resize', size: BLANK_SIZE });
  const cleared = alter(full, { kind: 'clear' });
  if (example) return cleared;
  const { picture, brushes } = bench.editor(cleared);
  const frame = new Frame(picture);
  const corners = { Start: [1, 1], Finish: [2 * picture.rows - 1, 2 * picture.columns - 1] } as const;
  return Object.entries(corners)
    .filter(([tool]) => brushes.some((brush) => brush.name === tool))
    .reduce(
      (text, [tool, place]) =>
        alter(text, { kind: 'stroke', tool, spots: [frame.locate(place)], isSecondary: false, isEnded: true }),
      cleared,
    );
}
