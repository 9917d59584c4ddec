// A circuit diagram in characters, two to a track. A junction is ●, so ┼ is always a crossing.
import { printable } from '../base/words.ts';
import { HEAVY, POINTERS, THIN } from './glyphs.ts';
import { marksOf, type Picture, type Place } from './picture.ts';

const MARGIN = 2;
const BOX = { corners: '╔╗╚╝', level: '═', upright: '║' };

export function drawCircuit({ rows, columns, marks }: Picture): string[] {
  const lines = Array.from({ length: rows + 1 }, () => Array<string>(2 * (columns + MARGIN) + 1).fill(' '));
  const locate = ([row, column]: Place): [number, number] => [row / 2, column + MARGIN];
  const write = ([line, middle]: Place, text: string): void => {
    const characters = [...printable(text)].slice(0, 2 * MARGIN);
    lines[line].splice(middle - (characters.length >> 1), characters.length, ...characters);
  };
  for (const { at, to, name = '' } of marksOf(marks, 'box')) {
    const [top, left] = locate(at);
    const [bottom, right] = locate(to);
    for (let line = top; line <= bottom; line++) {
      lines[line][left] = BOX.upright;
      lines[line][right] = BOX.upright;
    }
    for (const [side, line] of [top, bottom].entries())
      lines[line].splice(
        left,
        right - left + 1,
        BOX.corners[2 * side],
        ...BOX.level.repeat(right - left - 1),
        BOX.corners[2 * side + 1],
      );
    write([(top + bottom) >> 1, (left + right) >> 1], name);
  }
  const ways = lines.map((line) => new Uint8Array(line.length));
  const wires = marksOf(marks, 'wire');
  const arrows: [Place, number][] = [];
  for (const { at, bends, moves, isOneWay } of wires) {
    let [line, column] = locate(at);
    const steps: [Place, number][] = [];
    for (const [toLine, toColumn] of bends.map(locate)) {
      const [down, across] = [Math.sign(toLine - line), Math.sign(toColumn - column)];
      const way = down === 0 ? 2 - across : 1 + down;
      for (; line !== toLine || column !== toColumn; line += down, column += across) {
        ways[line][column] |= 1 << way;
        ways[line + down][column + across] |= 1 << (way ^ 2);
        lines[line][column] = (moves?.length ? HEAVY : THIN)[ways[line][column]];
        steps.push([[line, column], way]);
      }
    }
    if (isOneWay) arrows.push(steps[steps.length - 1][1] % 2 === 0 ? steps[steps.length - 1] : steps[steps.length - 3]);
  }
  for (const { bends, endsOnWire } of wires) if (endsOnWire) write(locate(bends[bends.length - 1]), '●');
  for (const [place, way] of arrows) write(place, POINTERS[way]);
  for (const { at, to, name } of marksOf(marks, 'terminal')) {
    const [top, left] = locate(at);
    const [bottom, right] = locate(to);
    for (let line = top; line <= bottom; line++) lines[line].fill('▒', left, right + 1);
    write([(top + bottom) >> 1, (left + right) >> 1], name);
  }
  return lines.map((line) => line.join(''));
}
