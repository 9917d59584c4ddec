// The tool that selects a part of the board, with its keys and its buttons.
import type { JSX } from 'preact';
import type { Point } from '../../../base/grid.ts';
import type { Tool } from '../../../core/play/game.ts';
import type { EditScreen } from '../../engine/editor-view.ts';
import type { Rearrangement } from '../../engine/selecting.ts';
import { Button } from '../parts.tsx';
import type { DraftSession } from './draft-session.ts';

export const SELECT = 'Select';

const kind = 'rearrange';
const STEPS: Readonly<Record<string, Point>> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};
const TURN_BUTTONS = [
  { turn: 'left', key: 'l', label: 'Turn left', icon: 'M4 3v5h5M4.5 8a6 6 0 1 1 .3 5' },
  { turn: 'right', key: 'r', label: 'Turn right', icon: 'M16 3v5h-5M15.5 8a6 6 0 1 0-.3 5' },
  { turn: 'leftToRight', key: 'm', label: 'Mirror left to right', icon: 'M10 2v16M7 5v10H2zM13 5v10h5z' },
  { turn: 'topToBottom', key: 'f', label: 'Flip top to bottom', icon: 'M2 10h16M5 7h10V2zM5 13h10v5z' },
] as const;

export function selectTool(selected: EditScreen['selected']): Tool {
  if (!selected)
    return { name: SELECT, cursor: 'cells', help: 'Drag over the part that you want, or hold Shift with the arrows.' };
  const help = selected.isCopy
    ? 'Drag the copy to its place, or use the arrows. The original stays where it is.'
    : 'Drag it or use the arrows to move it. Shift with an arrow stretches it, and a click on it lets go.';
  return { name: SELECT, help };
}

/** Without a selection, only the turns mean anything, and the other keys go to the cursor. */
export function rearrangementOf({ key, shiftKey }: KeyboardEvent, hasSelection: boolean): Rearrangement | undefined {
  const { turn } = TURN_BUTTONS.find((button) => button.key === key.toLowerCase()) ?? {};
  if (turn) return { kind, by: 'turn', turn };
  if (!hasSelection) return undefined;
  if (key in STEPS) return { kind, by: shiftKey ? 'stretch' : 'shift', step: STEPS[key] };
  if (key.toLowerCase() === 'c') return { kind, by: 'copy' };
  if (key === 'Delete' || key === 'Backspace') return { kind, by: 'delete' };
  return ['Escape', 'Enter', ' '].includes(key) ? { kind, by: 'deselect' } : undefined;
}

interface Props {
  readonly session: DraftSession;
  readonly isSelecting: boolean;
  onToggle(): void;
}

export function SelectionButtons({ session, isSelecting, onToggle }: Props): JSX.Element {
  const hasSelection = session.screen?.selected !== undefined;
  return (
    <>
      <span class="joined">
        <button type="button" aria-pressed={isSelecting} onClick={onToggle}>
          {SELECT}
        </button>
        <Button disabled={!hasSelection} onClick={() => session.act({ kind, by: 'copy' })}>
          Copy
        </Button>
        <Button disabled={!hasSelection} onClick={() => session.act({ kind, by: 'delete' })}>
          Delete
        </Button>
      </span>
      <span class="joined">
        {TURN_BUTTONS.map(({ turn, key, label, icon }) => (
          <button
            key={turn}
            type="button"
            class="icon"
            aria-label={label}
            title={`${label}: ${hasSelection ? `the selection (${key.toUpperCase()})` : 'the whole board'}`}
            onClick={() => session.act({ kind, by: 'turn', turn })}
          >
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </span>
    </>
  );
}

export const SelectionFrame = ({ box: [x, y, width, height] }: Required<EditScreen>['selected']): JSX.Element => (
  <rect class="selection" {...{ x, y, width, height }} rx={3} />
);
