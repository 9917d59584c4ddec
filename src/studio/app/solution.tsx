import type { JSX } from 'preact';
import type { Scene } from '../engine/scene.ts';
import { Dialog } from './dialog.tsx';
import { Figure } from './drawing.tsx';
import { wrappedToWindow } from './wrapping.ts';

interface Props {
  readonly scene: Scene;
  readonly notes: readonly string[];
  onClose(): void;
}

/** A revealed solution gets the whole screen, and leaves the player's own board as it was. */
export function SolutionDialog({ notes, onClose, ...props }: Props): JSX.Element {
  const scene = wrappedToWindow(props.scene);
  const [, , width, height] = scene.box;
  const size = { '--width': `${width}px`, '--aspect': String(width / height) };
  return (
    <Dialog title="The solution" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="solution" style={size} tabIndex={0}>
        <Figure scene={scene} label="The solution" />
      </div>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <form method="dialog">
        <button type="submit">Hide the solution</button>
      </form>
    </Dialog>
  );
}
