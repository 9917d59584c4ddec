import type { JSX } from 'preact';
import type { Tool } from '../../../core/play/game.ts';
import type { Hand } from './hand.ts';

export function Tools({ hand: { names, chosen, choose } }: { hand: Hand }): JSX.Element | null {
  if (names.length < 2) return null;
  return (
    <fieldset class="joined tools" aria-label="Tools">
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => choose(name)}>
          {name}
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
