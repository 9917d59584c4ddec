// The setter solves the maze, to say which route is meant.
import type { JSX } from 'preact';
import { Button } from '../parts.tsx';
import { Player } from '../player.tsx';
import type { Engines } from '../worker-client.ts';

export function Recorder({
  engines,
  text,
  onDone,
}: {
  engines: Engines;
  text: string;
  onDone(intended?: string): void;
}): JSX.Element {
  return (
    <Player {...{ engines, text }} hasHelp={false} onFinish={({ intended }) => onDone(intended)}>
      <div class="card undecided">
        <p>Solve it as you mean it to be solved. That becomes the intended route.</p>
        <Button onClick={() => onDone()}>Cancel</Button>
      </div>
    </Player>
  );
}
