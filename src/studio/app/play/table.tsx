// One puzzle in play: its board, and all that stands round it.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Objection } from '../../../core/play/game.ts';
import type { Emphasis, Place } from '../../../picture/picture.ts';
import type { Briefing } from '../../engine/playing.ts';
import type { Act } from '../../engine/scene.ts';
import type { Subject } from '../../engine/workbench.ts';
import { Board } from '../board.tsx';
import { Figure } from '../drawing.tsx';
import { Globe } from '../globe.tsx';
import { Help } from '../help.tsx';
import { Alert, Button, UndoButtons, useSwitch } from '../parts.tsx';
import { useStoredProgress } from '../progress.ts';
import { useSteering } from '../steering.ts';
import { NOT_STORED, type StoredProgress } from '../store.ts';
import { Timer } from '../timer.tsx';
import { Facts } from './facts.tsx';
import { Moves } from './moves.tsx';
import { Objections } from './objections.tsx';
import { Outcome } from './outcome.tsx';
import { usePlaySession } from './play-session.ts';
import type { PlayerProps } from './props.ts';
import { RulesPanel } from './rules-panel.tsx';
import { keysTyped, Tools } from './tools.tsx';

interface Props extends PlayerProps {
  readonly subject: Subject;
  readonly briefing: Briefing;
  readonly progress: StoredProgress;
}

export function Table(props: Props): JSX.Element {
  const { engines, subject, briefing, progress, id, hasHelp, onFinish, children } = props;
  const { tools, hasHints } = briefing;
  const [tool, setTool] = useState(tools[0]);
  const [marksMistakes, mistakesSwitch] = useSwitch('mistakes', 'Mark mistakes', true);
  const time = useRef({ seconds: progress.seconds }).current;
  const { session, attention, attend } = usePlaySession(engines, subject, progress, marksMistakes);
  const { screen, history } = session;
  const isStored = useStoredProgress(id, subject.text, session, time);
  const onAct = (act: Act, isJoined?: boolean): void =>
    session.act(act, { isJoined, isPreview: act.kind === 'stroke' && !act.isEnded });
  const [onKey, chosen] = useSteering(session, tool.name);
  const isSettled = JSON.stringify(session.shown) === JSON.stringify(history.present);
  const reached = isSettled ? screen?.finished : undefined;
  const finished = reached && props.isKeyless ? { ...reached, key: undefined } : reached;

  useEffect(() => finished && onFinish?.(finished), [finished?.key, finished?.intended]);

  if (!screen) return <Alert text={session.failure} />;
  const { scene, offers, mistakes, refusal, solid, copy, walker } = screen;
  const pointAt = (places: readonly Place[] = [], lacks?: Objection): void =>
    attend({ places, position: history.present, lacks });
  const emphasise = (emphasis: Emphasis, position: unknown): void => attend({ emphasis, position });
  const restart = (): void => {
    time.seconds = 0;
    session.replace(briefing.start);
  };
  return (
    <div class="workspace">
      <div class="stage">
        <div class="row above">
          <Tools tools={tools} chosen={tool} onChoose={setTool} />
          {copy && <strong>{['Outermost copy', ...copy].join(' › ')}</strong>}
          {finished && <span class="glance sound" aria-hidden="true" data-text="Finished" />}
          <Timer time={time} isRunning={!finished} />
        </div>
        <Board
          {...{ scene, tool, copy, onAct }}
          typing={keysTyped(tools)}
          rings={chosen && [chosen]}
          follow={walker}
          isBusy={!session.isIdle}
          onAbandon={() => session.refresh()}
          onKey={tool.cursor ? undefined : onKey}
        >
          <UndoButtons session={session} />
          <Button onClick={restart}>Start again</Button>
          {screen.lacks && <Button onClick={() => pointAt(screen.lacks?.places, screen.lacks)}>Check</Button>}
        </Board>
        <p class="quiet help">{tool.help}</p>
      </div>
      <div class="panel">
        {children}
        {solid && (
          <Globe
            screen={screen}
            onPress={(spot) =>
              onAct({ kind: 'stroke', tool: tool.name, spots: [spot], isSecondary: false, isEnded: true })
            }
          />
        )}
        <Alert text={session.failure ?? (!isStored && NOT_STORED)} />
        <div class="stack" role="status">
          {finished && <Outcome {...{ engines, subject, hasHelp, finished }} seconds={time.seconds} />}
          <Objections objections={[refusal, ...mistakes, attention?.lacks]} />
          <Facts screen={screen} />
        </div>
        <Moves offers={offers} onChoose={(action) => onAct({ kind: 'choose', action })} />
        {hasHints && mistakesSwitch}
        {hasHelp && <Help {...{ engines, subject, hasHints, session }} onAttention={pointAt} onHint={emphasise} />}
        <RulesPanel briefing={briefing} tellsKey={props.tellsKey ?? true} />
        {!solid && briefing.beside.map((sideScene, index) => <Figure key={index} scene={sideScene} />)}
      </div>
    </div>
  );
}
