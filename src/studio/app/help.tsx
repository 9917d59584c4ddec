// The questions that a player may put to the solver.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Place } from '../../picture/picture.ts';
import type { Scene } from '../engine/scene.ts';
import type { Subject } from '../engine/workbench.ts';
import { Button } from './parts.tsx';
import type { History } from './session.ts';
import { SolutionDialog } from './solution.tsx';
import { type Engines, sentenceOf } from './worker-client.ts';

interface Props {
  readonly engines: Engines;
  readonly subject: Subject;
  readonly hasHints: boolean;
  readonly session: { history: History<unknown>; replace(position: unknown): void; undo(steps: number): void };
  onAttention(places: readonly Place[]): void;
}

const lines = (sentences: readonly (string | undefined)[]): JSX.Element[] =>
  sentences.map((sentence) => <p key={sentence}>{sentence}</p>);

export function Help({ engines: { help }, subject, hasHints, session, onAttention }: Props): JSX.Element {
  const [answer, setAnswer] = useState<JSX.Element | JSX.Element[]>();
  const [solution, setSolution] = useState<{ scene: Scene; notes: readonly string[] }>();
  const { past, present } = session.history;

  useEffect(
    () => () => {
      help.cancel();
      setAnswer(undefined);
    },
    [present],
  );

  const asking = (ask: () => Promise<typeof answer>) => (): void => {
    help.cancel();
    setAnswer(<p>Thinking…</p>);
    ask().then(setAnswer, (error) => sentenceOf(error) && setAnswer(lines([sentenceOf(error)])));
  };

  const hint = asking(async () => {
    const { sentences, places, position } = await help.call('hint', [subject, present]);
    onAttention(places);
    return (
      <>
        {lines(sentences)}
        {position !== undefined && <Button onClick={() => session.replace(position)}>Mark it</Button>}
      </>
    );
  });

  const findMistake = asking(async () => {
    const { places, stepsBack } = await help.call('astray', [subject, [...past, present]]);
    onAttention(places);
    if (places.length === 0) return lines(['Nowhere: all your marks are right so far.']);
    const ago = stepsBack
      ? ` You went wrong ${stepsBack === 1 ? 'with your last step' : `${stepsBack} steps ago`}.`
      : '';
    return (
      <>
        {lines([`What is wrong is marked on the board.${ago}`])}
        {stepsBack && <Button onClick={() => session.undo(stepsBack)}>Go back to before that</Button>}
      </>
    );
  });

  const reveal = asking(async () => {
    const { scene, notes } = await help.call('reveal', [subject]);
    setSolution({ scene, notes });
    return undefined;
  });

  return (
    <>
      <div class="row">
        {hasHints && <Button onClick={hint}>Hint</Button>}
        {hasHints && <Button onClick={findMistake}>Where did I go wrong?</Button>}
        <Button onClick={reveal}>Show the solution</Button>
      </div>
      <div class={answer ? 'card' : 'empty'} role="status">
        {answer}
      </div>
      {solution && <SolutionDialog {...solution} onClose={() => setSolution(undefined)} />}
    </>
  );
}
