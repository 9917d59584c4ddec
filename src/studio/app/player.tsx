import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Objection, Tool } from '../../core/play/game.ts';
import type { Emphasis, Place } from '../../picture/picture.ts';
import type { Briefing, PlayScreen } from '../engine/playing.ts';
import type { Act } from '../engine/scene.ts';
import type { Subject } from '../engine/workbench.ts';
import { Board } from './board.tsx';
import { Figure } from './drawing.tsx';
import { Globe } from './globe.tsx';
import { Help } from './help.tsx';
import { Alert, Button, Rules, UndoButtons, useAnswer, useSwitch } from './parts.tsx';
import { useStoredProgress } from './progress.ts';
import { useSession } from './session.ts';
import { useSteering } from './steering.ts';
import { NOT_STORED, readProgress, type StoredProgress } from './store.ts';
import { clock, Timer } from './timer.tsx';
import type { Engines } from './worker-client.ts';

const TICK_MS = 320;
const MOST_MISTAKES_TOLD = 3;

export type Finished = Required<PlayScreen>['finished'];

export interface PlayerProps {
  readonly engines: Engines;
  readonly text: string;
  /** What its progress is stored under. Without it, none is. */
  readonly id?: string;
  /** Without help there is no hint and no solver, and only the main goal. */
  readonly hasHelp: boolean;
  /** False where the page has the title already. */
  readonly hasHeading?: boolean;
  /** Neither shows an answer key nor hands one on. */
  readonly isKeyless?: boolean;
  /** False where the page says how to enter the answer. */
  readonly tellsKey?: boolean;
  onFinish?(finished: Finished): void;
  readonly children?: ComponentChildren;
}

interface TableProps extends PlayerProps {
  readonly subject: Subject;
  readonly briefing: Briefing;
  readonly progress: StoredProgress;
}

/** What is pointed out on the board, for as long as it has this position. */
interface Attention {
  readonly position: unknown;
  readonly places?: readonly Place[];
  readonly emphasis?: Emphasis;
  readonly lacks?: Objection;
}

const Told = ({ objection: { rule, problem } }: { objection: Objection }): JSX.Element => (
  <p>
    {rule} {problem && <span class="quiet">Here, {problem}.</span>}
  </p>
);

function Outcome({
  engines,
  subject,
  hasHelp,
  finished,
  seconds,
}: TableProps & { finished: Finished; seconds: number }): JSX.Element {
  const { length } = finished;
  const [known, failure] = useAnswer(
    () => (hasHelp && length ? engines.verdict.call('shortest', [subject]) : undefined),
    [subject],
  );
  const { least, entry } = known ?? {};
  const { key, says } = finished.key ? finished : (entry ?? {});
  const isLonger = least !== undefined && Number(least) < (length ?? 0);
  // A route is the solution only if none is shorter, and that takes the solver to know.
  const isSolved = !length || (least !== undefined && !isLonger);
  const isWaiting = hasHelp && !isSolved && !known && !failure;
  let comparison = '. It is the solution if no route is shorter';
  if (isLonger) comparison = `, and the shortest is ${least}`;
  else if (isSolved) comparison = ', the shortest there is';
  else if (isWaiting) comparison = '';
  return (
    <div class={`card ${isSolved ? 'sound' : 'undecided'}`}>
      <h2>{`${isSolved ? 'Solved' : 'You got there'} in ${clock(seconds)}`}</h2>
      {length !== undefined && <p>{`Length ${length}${comparison}.`}</p>}
      {key && !isLonger && !isWaiting && (
        <p>
          Answer key: <output>{key}</output> <span class="quiet">{says}</span>
        </p>
      )}
    </div>
  );
}

function RulesPanel({ briefing, tellsKey }: { briefing: Briefing; tellsKey: boolean }): JSX.Element {
  const { variant, rules, notes, legend, answerKey } = briefing;
  return (
    <>
      <h2>{`Rules of ${variant}`}</h2>
      <Rules rules={rules} notes={notes} />
      {legend.length > 0 && (
        <ul class="facts" aria-label="Legend">
          {legend.map(({ name, scene }) => (
            <li key={name}>
              <Figure scene={scene} label={`The symbol for ${name}`} scale={0.6} /> {name}
            </li>
          ))}
        </ul>
      )}
      {tellsKey && answerKey && <p class="notes">{`Answer key: ${answerKey}`}</p>}
    </>
  );
}

function Table(props: TableProps): JSX.Element {
  const { engines, subject, briefing, progress, id, hasHelp, onFinish, children } = props;
  const { tools, hasHints } = briefing;
  const [tool, setTool] = useState(tools[0]);
  const [marksMistakes, mistakesSwitch] = useSwitch('mistakes', 'Mark mistakes', true);
  const [attention, setAttention] = useState<Attention>();
  const time = useRef({ seconds: progress.seconds }).current;
  const latest = useRef({ marksMistakes, attention });
  latest.current = { marksMistakes, attention };
  const session = useSession<unknown, Act, PlayScreen>(progress, (position, act) => {
    const { current } = latest;
    const shown = !act && current.attention?.position === position ? current.attention : undefined;
    const showing = { marksMistakes: current.marksMistakes, attention: shown?.places, emphasis: shown?.emphasis };
    return engines.board.call('play', [subject, position, act, showing]);
  });
  const { screen, history } = session;
  const isStored = useStoredProgress(id, subject.text, session, time);
  const onAct = (act: Act, isJoined?: boolean): void =>
    session.act(act, { isJoined, isPreview: act.kind === 'stroke' && !act.isEnded });
  const [onKey, chosen] = useSteering(session, tool.name);
  const isSettled = JSON.stringify(session.shown) === JSON.stringify(history.present);
  const reached = isSettled ? screen?.finished : undefined;
  const finished = reached && props.isKeyless ? { ...reached, key: undefined } : reached;

  useEffect(() => session.refresh(), [marksMistakes, attention]);

  useEffect(() => {
    const action = screen?.next;
    if (!action) return undefined;
    // Whatever is under way, such as an undo, brings a screen of its own.
    const tick = (): unknown =>
      session.isIdle && session.screen === screen && session.act({ kind: 'choose', action }, { isAutomatic: true });
    const timer = setTimeout(tick, TICK_MS);
    return () => clearTimeout(timer);
  }, [screen]);

  useEffect(() => finished && onFinish?.(finished), [finished?.key, finished?.intended]);

  if (!screen) return <Alert text={session.failure} />;
  const { scene, offers, facts = [], mistakes, refusal, solid, copy, walker } = screen;
  const lacks = attention?.position === history.present ? attention?.lacks : undefined;
  const objections = [
    ...new Map(
      [refusal, ...mistakes, lacks].flatMap((objection) => (objection ? [[objection.rule, objection]] : [])),
    ).values(),
  ];
  const attend = (places: readonly Place[] = [], objection?: Objection): void =>
    setAttention({ places, position: history.present, lacks: objection });
  const emphasise = (emphasis: Emphasis, position: unknown): void => setAttention({ emphasis, position });
  const restart = (): void => {
    time.seconds = 0;
    session.replace(briefing.start);
  };
  return (
    <div class="workspace">
      <div class="stage">
        <div class="row above">
          {tools.length > 1 && (
            <fieldset class="joined" aria-label="Tools">
              {tools.map((offered) => (
                <button
                  key={offered.name}
                  type="button"
                  aria-pressed={offered === tool}
                  onClick={() => setTool(offered)}
                >
                  {offered.name}
                </button>
              ))}
            </fieldset>
          )}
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
          {screen.lacks && <Button onClick={() => attend(screen.lacks?.places, screen.lacks)}>Check</Button>}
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
          {finished && <Outcome {...props} finished={finished} seconds={time.seconds} />}
          {objections.length > 0 && (
            <div class="card flawed">
              {objections.slice(0, MOST_MISTAKES_TOLD).map((objection) => (
                <Told key={objection.rule} objection={objection} />
              ))}
            </div>
          )}
          {facts.length > 0 && (
            <ul class="facts">
              {facts.map((fact) => (
                <li key={fact}>{fact}</li>
              ))}
              {screen.counters.map(({ name, count, scene: counterScene }) => (
                <li key={name} title={name}>
                  <Figure scene={counterScene} label={name} scale={0.6} /> {count}
                </li>
              ))}
            </ul>
          )}
        </div>
        {offers.length > 0 && (
          <fieldset class="row offers" aria-label="Moves">
            {offers.map(({ action, label }, index) => (
              <Button key={index} onClick={() => onAct({ kind: 'choose', action })}>
                {label}
              </Button>
            ))}
          </fieldset>
        )}
        {hasHints && mistakesSwitch}
        {hasHelp && <Help {...{ engines, subject, hasHints, session }} onAttention={attend} onHint={emphasise} />}
        <RulesPanel briefing={briefing} tellsKey={props.tellsKey ?? true} />
        {!solid && briefing.beside.map((sideScene, index) => <Figure key={index} scene={sideScene} />)}
      </div>
    </div>
  );
}

/** Digits, and any letters that stand for them. */
function keysTyped(tools: readonly Tool[]): RegExp | undefined {
  const tool = tools.find(({ takesNumbers }) => takesNumbers);
  return tool && new RegExp(`[\\d${tool.digits ?? ''}]`, 'i');
}

export function Player(props: PlayerProps): JSX.Element | null {
  const { engines, text, hasHelp, hasHeading = true, children } = props;
  const [goal, setGoal] = useState(0);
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
  if (!loaded) return <Alert text={failure} />;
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
      {hasHelp && goals.length > 0 && (
        <label class="field">
          Goal
          <select value={goal} onChange={({ currentTarget }) => setGoal(Number(currentTarget.value))}>
            {['Main goal', ...goals].map((name, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
    </Table>
  );
}
