import type { JSX } from 'preact';
import type { Tool } from '../../../core/play/game.ts';

interface Props {
  readonly tools: readonly Tool[];
  readonly chosen: Tool;
  onChoose(tool: Tool): void;
}

export function Tools({ tools, chosen, onChoose }: Props): JSX.Element | null {
  if (tools.length < 2) return null;
  return (
    <fieldset class="joined" aria-label="Tools">
      {tools.map((tool) => (
        <button key={tool.name} type="button" aria-pressed={tool === chosen} onClick={() => onChoose(tool)}>
          {tool.name}
        </button>
      ))}
    </fieldset>
  );
}

/** Digits, and any letters that stand for them. */
export function keysTyped(tools: readonly Tool[]): RegExp | undefined {
  const tool = tools.find(({ takesNumbers }) => takesNumbers);
  return tool && new RegExp(`[\\d${tool.digits ?? ''}]`, 'i');
}
