import type { JSX } from 'preact';
import type { Subject } from '../../engine/workbench.ts';
import { useAnswer } from '../parts.tsx';
import { clock } from '../timer.tsx';
import type { Engines } from '../worker-client.ts';
import type { Finished } from './props.ts';

interface Props {
  readonly engines: Engines;
  readonly subject: Subject;
  readonly hasHelp: boolean;
  readonly finished: Finished;
  readonly seconds: number;
}

export function Outcome({ engines, subject, hasHelp, finished, seconds }: Props): JSX.Element {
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
