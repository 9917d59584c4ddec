// The questions that a player may put to the solver.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Hint } from '../../core/play/game.ts';
import type { Emphasis, Place } from '../../picture/picture.ts';
import type { Scene } from '../engine/scene.ts';
import type { Subject } from '../engine/workbench.ts';
import { Button } from './parts.tsx';
import type { PlaySession } from './play/play-session.ts';
import { SolutionDialog } from './solution.tsx';
import { type Engines, sentenceOf } from './worker-client.ts';

interface Props {
  readonly engines: Engines;
  readonly subject: Subject;
  readonly hasHelp: boolean;
  readonly hasHints: boolean;
  readonly session: PlaySession;
  onAttention(places: readonly Place[]): void;
  /** Highlights a stage of a hint, for as long as the board has this position. */
  onHint(emphasis: Emphasis, position: unknown): void;
}

/** Its parts stand in different places on the page. */
interface Help {
  readonly hintButton?: JSX.Element;
  readonly otherButtons?: JSX.Element;
  readonly answer?: JSX.Element;
}

/** By the number of stages that have been shown. The button keeps its label, so that it stays under the finger. */
const WHAT_IS_NEXT = ['', 'Press Hint again for the technique.', 'Press Hint again for the step and its marks.'];

const lines = (sentences: readonly (string | undefined)[]): JSX.Element[] =>
  sentences.map((sentence) => <p key={sentence}>{sentence}</p>);

export function useHelp({ engines: { help }, subject, hasHelp, hasHints, session, onAttention, onHint }: Props): Help {
  const [answer, setAnswer] = useState<JSX.Element | JSX.Element[]>();
  const [solution, setSolution] = useState<{ scene: Scene; notes: readonly string[] }>();
  const { present } = session.history;
  const [begun, setBegun] = useState<{ hint: Hint<unknown>; shown: number }>();
  /** The position that the answer is about, which a hint may have made itself. */
  const about = useRef<unknown>(undefined);

  const forget = (): void => {
    help.cancel();
    about.current = undefined;
    setBegun(undefined);
    setAnswer(undefined);
  };

  useEffect(() => {
    if (hasHelp && session.history.present !== about.current) forget();
  }, [present]);
  useEffect(() => (hasHelp ? () => help.cancel() : undefined), []);

  const asking = (ask: (position: unknown) => Promise<typeof answer>) => async (): Promise<void> => {
    const position = await session.settled();
    forget();
    about.current = position;
    setAnswer(<p>Thinking…</p>);
    ask(position).then(setAnswer, (error) => sentenceOf(error) && setAnswer(lines([sentenceOf(error)])));
  };

  function showStage(hint: Hint<unknown>, index: number): JSX.Element[] {
    const { sentences, reasons, results } = hint.stages[index];
    const isLast = index === hint.stages.length - 1;
    const marks = isLast && hint.position !== undefined;
    setBegun(isLast ? undefined : { hint, shown: index + 1 });
    onHint({ reasons, results }, marks ? hint.position : about.current);
    if (marks) {
      about.current = hint.position;
      session.replace(hint.position);
    }
    return lines(sentences);
  }

  const beginHint = asking(async (position) => showStage(await help.call('hint', [subject, position]), 0));

  async function hint(): Promise<void> {
    const position = await session.settled();
    if (begun && position === about.current) setAnswer(showStage(begun.hint, begun.shown));
    else await beginHint();
  }

  const findMistake = asking(async (position) => {
    const { places, stepsBack } = await help.call('astray', [subject, [...session.history.past, position]]);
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

  if (!hasHelp) return {};
  return {
    hintButton: hasHints ? <Button onClick={hint}>Hint</Button> : undefined,
    otherButtons: (
      <>
        {hasHints && <Button onClick={findMistake}>Where did I go wrong?</Button>}
        <Button onClick={reveal}>Show the solution</Button>
        {solution && <SolutionDialog {...solution} onClose={() => setSolution(undefined)} />}
      </>
    ),
    answer: answer && (
      <div class="card">
        {answer}
        {begun && <p class="quiet">{WHAT_IS_NEXT[begun.shown]}</p>}
      </div>
    ),
  };
}
