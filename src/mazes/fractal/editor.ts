import { brush, type Editor } from '../../core/play/editor.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { type Diagram, pictureOfFractal } from './diagram/picture.ts';
import { netAt, placeOfTerminal, terminalAt } from './diagram/targets.ts';
import { type Fractal, isArrow } from './fractal.ts';

const HOW = 'Drag from one terminal to another. Do that again, or use the right button on the wire, to take it away.';
const ONE_WAY = brush('One-way wire', HOW);
const JOIN = brush('Join', 'Drag from a terminal to a wire, to add it to all that the wire joins.');
const ERASE = brush('Erase', 'Click a wire to take it away.');

export function editFractal(draft: Puzzle, fractal: Fractal, diagram: Diagram): Editor {
  const { names, nets } = fractal;
  const picture = pictureOfFractal(fractal, diagram, undefined);
  const { wires } = draft.blocks;
  const terminalsOf = (words: readonly string[]): string =>
    String([...new Set(words.filter((word) => !isArrow(word)))].sort());
  const rowJoining = (terminals: readonly string[]): number =>
    wires.findIndex((words) => terminalsOf(words) === terminalsOf(terminals));
  return {
    picture,
    brushes: [brush('Wire', HOW), ONE_WAY, JOIN, ERASE],
    cleared: () => ({
      keys: { intended: undefined },
      blocks: {
        wires: [
          ['+', names[0]],
          ['-', names[names.length - 3]],
        ],
      },
    }),
    placeOf({ from, to }) {
      const terminal = `${to} ${from}`.split(' ').find((word) => names.includes(word));
      return terminal ? placeOfTerminal(diagram, names.indexOf(terminal)) : undefined;
    },
    apply(gesture) {
      // The diagram is laid out anew after each change, so none is made while the pointer is down.
      if (gesture.kind !== 'stroke' || !gesture.isEnded) return {};
      const { tool, places, isSecondary } = gesture;
      const last = places[places.length - 1];
      const [from, to] = [places[0], last].map((place) => names[terminalAt(diagram, place) ?? -1]);
      const net = nets[netAt(picture, last) ?? -1];
      const row = net ? rowJoining(net.terminals.map((terminal) => names[terminal])) : -1;
      if (isSecondary || tool === ERASE.name) return { blocks: { wires: wires.filter((_, index) => index !== row) } };
      if (tool === JOIN.name)
        return from && row >= 0 && !net.isOneWay && !wires[row].includes(from)
          ? { blocks: { wires: wires.with(row, [...wires[row], from]) } }
          : {};
      if (!from || !to || from === to) return {};
      const fresh = tool === ONE_WAY.name ? [from, '>', to] : [from, to];
      const old = rowJoining(fresh);
      const isSame =
        old >= 0 && (tool === ONE_WAY.name ? String(wires[old]) === String(fresh) : !wires[old].some(isArrow));
      return { blocks: { wires: [...wires.filter((_, index) => index !== old), ...(isSame ? [] : [fresh])] } };
    },
  };
}
