// Draws docs/gallery.md and its pictures from the examples, with the built library.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { check, parse, render } from '../dist/index.js';

const FAMILIES = {
  pencil: 'Pencil puzzles',
  walk: 'Walk mazes',
  assembly: 'Assembly mazes',
  fractal: 'Fractal mazes',
  wall: 'Wall mazes',
};
const SAMPLE = ['castle-wall-masyu', 'akari-ex', 'forty-five', 'jigsaw'];
const HEIGHT = 300;

function drawingsOf(name) {
  const puzzle = parse(readFileSync(`examples/${name}.puzzle`, 'utf8').replace(/^(title|author|also):.*\n/gm, ''));
  return [undefined, check(puzzle).solutions[0]].map((solution) => render(puzzle, { format: 'svg', solution }));
}

/** Rows of drawings in one picture, each scaled to fit a box of the same size. */
function tiled(rows) {
  const sizeOf = (svg) => /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);
  const width = Math.round(Math.max(...rows.flat().map((svg) => (HEIGHT * sizeOf(svg)[0]) / sizeOf(svg)[1])));
  const place = (svg, row, column) =>
    svg.replace(
      /width="\d+" height="\d+"/,
      `x="${column * width}" y="${row * HEIGHT}" width="${width}" height="${HEIGHT}"`,
    );
  const size = `width="${rows[0].length * width}" height="${rows.length * HEIGHT}"`;
  const inner = rows.flatMap((own, row) => own.map((svg, column) => place(svg, row, column))).join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${size.match(/\d+/g).join(' ')}">\n<rect ${size} fill="#fff"/>\n${inner}</svg>\n`;
}

const types = JSON.parse(execFileSync(process.execPath, ['dist/mazewright.js', 'types', '--json']));
rmSync('docs/gallery', { recursive: true, force: true });
mkdirSync('docs/gallery');
let page = '# Gallery\n\nThe example of each type, and its solution. `npm run gallery` draws this page.\n';
for (const [family, heading] of Object.entries(FAMILIES)) {
  page += `\n## ${heading}\n`;
  for (const { name, title } of types.filter((type) => type.family === family)) {
    writeFileSync(`docs/gallery/${name}.svg`, tiled([drawingsOf(name)]));
    page += `\n### ${title}\n\n[\`${name}\`](../examples/${name}.puzzle)\n\n![${title}, and its solution](gallery/${name}.svg)\n`;
  }
}
const samples = SAMPLE.map(drawingsOf);
writeFileSync('docs/gallery/sample.svg', tiled([0, 1].map((row) => samples.map((pair) => pair[row]))));
writeFileSync('docs/gallery.md', page);
