import type { JSX } from 'preact';
import type { Colouring } from '../../../core/play/game.ts';
import { COLOURED } from '../../../picture/vector/theme.ts';
import type { Hand } from './hand.ts';

/** What to colour, and with which colour. */
export function Colours({ colouring: { tools, colours }, hand }: { colouring: Colouring; hand: Hand }): JSX.Element {
  return (
    <fieldset class="row colours" aria-label="Colours">
      <select
        aria-label="What to colour"
        value={tools.indexOf(hand.tool)}
        onChange={({ currentTarget }) => hand.chooseTool(tools[Number(currentTarget.value)])}
      >
        {tools.map(({ name }, index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
      {colours.map(({ hue, name }, index) => (
        <button
          key={hue}
          type="button"
          class="swatch"
          style={{ '--strong': COLOURED.hues[hue].strong, '--pale': COLOURED.hues[hue].pale }}
          title={name}
          aria-label={`${index + 1}, ${name}`}
          aria-pressed={hue === hand.hue}
          onClick={() => hand.chooseHue(hue)}
        >
          {index + 1}
        </button>
      ))}
      <button type="button" aria-pressed={hand.hue === ''} onClick={() => hand.chooseHue('')}>
        Erase
      </button>
    </fieldset>
  );
}
