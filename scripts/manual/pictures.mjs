// The pictures of the gallery, from the examples.
import { readFileSync } from 'node:fs';
import { check, parse, render } from '../../src/index.ts';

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

export const pictureOf = (name) => tiled([drawingsOf(name)]);

export function sample() {
  const pairs = SAMPLE.map(drawingsOf);
  return tiled([0, 1].map((row) => pairs.map((pair) => pair[row])));
}
