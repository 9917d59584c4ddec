// The setter solves the maze, to say which route is meant.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../parts.tsx';
import { Player } from '../player.tsx';
import { removeProgress } from '../store.ts';
import type { Engines } from '../worker-client.ts';
import { useKept } from './kept.ts';

/** What the moves so far are stored under. They go when the recording ends, so that the next one begins at the start. */
const progressOf = (id: string): string => `${id}.intended`;

export function useRecording(id: string): [boolean, (isRecording: boolean) => void] {
  const [isRecording = false, setRecording] = useKept<boolean>(id, 'recording');
  useEffect(() => {
    if (!isRecording) removeProgress(progressOf(id));
  }, [isRecording]);
  return [isRecording, setRecording];
}

interface Props {
  readonly engines: Engines;
  readonly id: string;
  readonly text: string;
  onDone(intended?: string): void;
}

export function Recorder({ engines, id, text, onDone }: Props): JSX.Element {
  return (
    <Player {...{ engines, text }} id={progressOf(id)} hasHelp={false} onFinish={({ intended }) => onDone(intended)}>
      <div class="card undecided">
        <p>Solve it as you mean it to be solved. That becomes the intended route.</p>
        <Button onClick={() => onDone()}>Cancel</Button>
      </div>
    </Player>
  );
}
