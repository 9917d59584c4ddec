import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../dialog.tsx';
import { Button } from '../parts.tsx';

/** It asks first. */
export function StartAgain({ onRestart }: { onRestart(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>Start again</Button>
      {isAsking && (
        <Dialog title="Start again?" onClose={() => setAsking(false)}>
          <p>This clears the board and sets the clock back to 0:00. Undo brings both back.</p>
          <form method="dialog" class="row">
            <button type="submit">Keep playing</button>
            <button type="submit" class="main" onClick={onRestart}>
              Clear the board
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
