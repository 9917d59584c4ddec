// One puzzle in play: its board, and all that stands round it.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Objection } from '../../../core/play/game.ts';
import type { Emphasis, Place } from '../../../picture/picture.ts';
import type { Briefing } from '../../engine/playing.ts';
import type { Act } from '../../engine/scene.ts';
import type { Subject } from '../../engine/workbench.ts';
import { Board } from '../board.tsx';
import { Figure } from '../drawing.tsx';
import { Globe } from '../globe.tsx';
import { useHelp } from '../help.tsx';
import { Alert, Button, UndoButtons } from '../parts.tsx';
import { useStoredProgress } from '../progress.ts';
import { useSteering } from '../steering.ts';
import { NOT_STORED, type StoredProgress } from '../store.ts';
import { Timer } from '../timer.tsx';
import { useAids } from './aids.tsx';
import { Colours } from './colours.tsx';
import { Facts } from './facts.tsx';
import { useHand } from './hand.ts';
import { Moves } from './moves.tsx';
import { Objections } from './objections.tsx';
import { Outcome } from './outcome.tsx';
import { usePlaySession } from './play-session.ts';
import type { PlayerProps } from './props.ts';
import { RulesPanel } from './rules-panel.tsx';
import { pressShortcut, SHORTCUTS_HELP } from './shortcuts.ts';
import { StartAgain } from './start-again.tsx';
import { keysTyped, Tools } from './tools.tsx';
import { TrialButtons } from './trial.tsx';
import './table.css';

interface Props extends PlayerProps {
  readonly subject: Subject;
  readonly briefing: Briefing;
  readonly progress: StoredProgress;
}

export function Table(props: Props): JSX.Element {
  const { engines, subject, briefing, progress, id, hasHelp, onFinish, children } = props;
  const { tools, colouring, hasHints } = briefing;
  const hand = useHand(briefing);
  const { tool, hue } = hand;
  const [aids, switches] = useAids(briefing, hasHelp);
  const { session, attention, attend } = usePlaySession(engines, subject, progress, aids);
  const { screen, history, time } = session;
  const isStored = useStoredProgress(id, subject.text, session, time);
  const onAct = (act: Act, isJoined?: boolean): void =>
    session.act(act.kind === 'choose' ? act : { ...act, hue }, {
      isJoined,
      isPreview: act.kind === 'stroke' && !act.isEnded,
    });
  const choose = (action: string): void => onAct({ kind: 'choose', action });
  const pointAt = (places: readonly Place[] = [], lacks?: Objection): void =>
    attend({ places, position: session.history.present, lacks });
  async function check(): Promise<void> {
    await session.settled();
    pointAt(session.screen?.lacks?.places, session.screen?.lacks);
  }
  const onHint = (emphasis: Emphasis, position: unknown): void => attend({ emphasis, position });
  const help = useHelp({ engines, subject, hasHelp, hasHints, session, onAttention: pointAt, onHint });
  const [steer, chosen] = useSteering(session, tool.name);
  const isSettled =
    session.shown === history.present || JSON.stringify(session.shown) === JSON.stringify(history.present);
  const reached = isSettled ? screen?.finished : undefined;
  const finished = reached && props.isKeyless ? { ...reached, key: undefined } : reached;

  useEffect(() => finished && onFinish?.(finished), [finished?.key, finished?.intended]);

  if (!screen) return <Alert text={session.failure} />;
  const { scene, offers, mistakes, refusal, lacks, trials, solid, copy, walker } = screen;
  const typing = keysTyped(tools);
  return (
    <div class={`workspace player ${trials ? 'in-trial' : ''} ${typing ? 'has-keypad' : ''}`}>
      <div class="stage">
        <div class="row above">
          <Tools hand={hand} />
          {copy && <strong>{['Outermost copy', ...copy].join(' › ')}</strong>}
          <Timer time={time} isRunning={!finished} />
        </div>
        <Board
          {...{ scene, tool, copy, onAct }}
          typing={hue === undefined ? typing : undefined}
          rings={chosen && [chosen]}
          follow={walker}
          isBusy={!session.isIdle}
          onAbandon={() => session.refresh()}
          onKey={tool.cursor ? (key) => pressShortcut(key, briefing, hand, session) : steer}
        >
          {colouring && hue !== undefined && <Colours colouring={colouring} hand={hand} />}
          <UndoButtons session={session} />
          {(hasHints || lacks) && (
            <Button disabled={!lacks} onClick={check}>
              Check
            </Button>
          )}
          {help.hintButton}
          {trials !== undefined && <TrialButtons trials={trials} onAction={choose} />}
        </Board>
        <p class="quiet help">
          {tool.help}{' '}
          <span class="desk">
            {tool.deskHelp} {colouring && SHORTCUTS_HELP}
          </span>
        </p>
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
        <div class="stack messages" role="status">
          {finished && <Outcome {...{ engines, subject, hasHelp, finished }} seconds={time.seconds} />}
          <Facts screen={screen} />
          {help.answer}
          <Objections objections={[refusal, attention?.lacks, ...mistakes]} />
        </div>
        <Moves offers={offers} onChoose={choose} />
        <div class="row more">
          {help.otherButtons}
          <StartAgain onRestart={() => session.restart(briefing.start)} />
        </div>
        {switches}
        <RulesPanel briefing={briefing} tellsKey={props.tellsKey ?? true} />
        {!solid && briefing.beside.map((sideScene, index) => <Figure key={index} scene={sideScene} />)}
      </div>
    </div>
  );
}
