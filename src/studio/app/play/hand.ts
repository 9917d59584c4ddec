// What the solver has in hand: one of the puzzle's tools, or a colour and a way to apply it.
import { useState } from 'preact/hooks';
import type { Tool } from '../../../core/play/game.ts';
import type { Briefing } from '../../engine/playing.ts';

/** Stands among the puzzle's own tools for all those that colour. */
const COLOUR = 'Colour';

export interface Hand {
  /** The names of the buttons for tools, and the one that is pressed. */
  readonly names: readonly string[];
  readonly chosen: string;
  readonly tool: Tool;
  /** Only while colouring. It is empty for the eraser. */
  readonly hue: string | undefined;
  choose(name: string): void;
  chooseHue(hue: string): void;
  /** Among the tools that colour. */
  chooseTool(tool: Tool): void;
  /** Goes on to the next of all the tools. */
  takeNext(): void;
}

export function useHand({ tools, colouring }: Briefing): Hand {
  const colourTools = colouring?.tools ?? [];
  const [tool, setTool] = useState(tools[0]);
  const [colourTool, setColourTool] = useState(colourTools[0]);
  const [hue, chooseHue] = useState(colouring?.colours[0].hue);
  const all = [...tools, ...colourTools];
  const isColouring = colourTools.includes(tool);
  const chooseTool = (next: Tool): void => {
    setTool(next);
    if (colourTools.includes(next)) setColourTool(next);
  };
  return {
    names: [...tools.map(({ name }) => name), ...(colouring ? [COLOUR] : [])],
    chosen: isColouring ? COLOUR : tool.name,
    tool,
    hue: isColouring ? hue : undefined,
    choose: (name) => setTool(tools.find((own) => own.name === name) ?? colourTool),
    chooseHue,
    chooseTool,
    takeNext: () => chooseTool(all[(all.indexOf(tool) + 1) % all.length]),
  };
}
