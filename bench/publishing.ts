import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format, generate } from 'mazewright';
import { COMMAND } from './command-line.ts';
import { figure, printTable } from './measure.ts';
import { peakOf } from './walls.ts';

const COUNTS = [20, 50, 100, 200];
const TYPES = ['slitherlink', 'masyu', 'akari', 'nurikabe'];

/** Runs the command afresh, and gives its seconds, its peak memory in MiB, and the size of what it wrote in MiB. */
function measured(words: readonly string[], output: string): number[] {
  const began = performance.now();
  const peak = peakOf([COMMAND, ...words, '-o', output]);
  return [(performance.now() - began) / 1000, peak / 2 ** 20, statSync(output).size / 2 ** 20];
}

export function timePublishing(): void {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright-'));
  const [input, booklet, picture] = ['in.puzzle', 'out.pdf', 'out.svg'].map((name) => join(folder, name));
  try {
    const texts = Array.from({ length: Math.max(...COUNTS) }, (_, seed) =>
      format(generate(TYPES[seed % TYPES.length], { size: '10x10', difficulty: 'easy', seed })),
    );
    const rows = COUNTS.map((count) => {
      writeFileSync(input, texts.slice(0, count).join('---\n'));
      return [`a booklet of ${count}`, ...measured(['book', input], booklet).map(figure)];
    });
    writeFileSync(input, format(generate('wall', { size: '1000x1000', seed: 1 })));
    for (const flags of [[], ['--solution']])
      rows.push([
        ['1000x1000 wall to SVG', ...flags].join(' '),
        ...measured(['render', input, ...flags], picture).map(figure),
      ]);
    printTable(['job', 'seconds', 'peak, MiB', 'file, MiB'], rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
