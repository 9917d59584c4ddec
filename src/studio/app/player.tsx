// Loads a puzzle, and what the solver has done in it so far.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Alert, useAnswer } from './parts.tsx';
import { GoalChoice } from './play/goal-choice.tsx';
import type { PlayerProps } from './play/props.ts';
import { Table } from './play/table.tsx';
import { readGoal, readProgress, type StoredProgress, writeGoal } from './store.ts';

export function Player(props: PlayerProps): JSX.Element | null {
  const { engines, text, hasHelp, hasHeading = true, children } = props;
  const [goal, setGoal] = useState(() => (hasHelp && props.id ? readGoal(props.id) : 0));
  const chooseGoal = (chosen: number): void => {
    if (props.id) writeGoal(props.id, chosen);
    setGoal(chosen);
  };
  const subject = { text, goal };
  const id = props.id && `${props.id}.${goal}`;
  const [loaded, failure] = useAnswer(async () => {
    const briefing = await engines.board.call('brief', [subject]);
    const stored = id ? readProgress(id) : undefined;
    const changed = stored
      ? await engines.board.call('resume', [subject, { text: stored.text, position: stored.present }])
      : { position: briefing.start };
    const progress = changed
      ? { text, seconds: stored?.seconds ?? 0, past: [], present: changed.position, future: [] }
      : stored;
    return { briefing, progress: progress as StoredProgress };
  }, [subject]);
  // An edit may have taken the goal away.
  const isGone = loaded !== undefined && goal > loaded.briefing.goals.length;
  useEffect(() => {
    if (isGone) chooseGoal(0);
  }, [isGone]);
  if (!loaded || isGone) return <Alert text={failure} />;
  const { heading, credit, goals } = loaded.briefing;
  return (
    <Table key={JSON.stringify(subject)} {...props} {...loaded} {...{ subject, id }}>
      {hasHeading && (
        <hgroup>
          <h1>{heading}</h1>
          {credit && <p class="quiet">{credit}</p>}
        </hgroup>
      )}
      {children}
      {hasHelp && <GoalChoice goals={goals} goal={goal} onChoose={chooseGoal} />}
    </Table>
  );
}
