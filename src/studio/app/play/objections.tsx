import type { JSX } from 'preact';
import type { Objection } from '../../../core/play/game.ts';
import { capitalised } from '../../../core/says.ts';

const MOST_TOLD = 3;

/** The name of a cell keeps its small letter. */
const asSentence = (problem: string): string => `${/^[a-z]+\d/.test(problem) ? problem : capitalised(problem)}.`;

/** The rules that are broken, or that refuse a move. Each is told once, after what is wrong, which must fit on a phone. */
export function Objections({ objections }: { objections: readonly (Objection | undefined)[] }): JSX.Element | null {
  const given = objections.filter((objection) => objection !== undefined);
  const told = [...new Set(given.map(({ rule }) => rule))].flatMap(
    (rule) => given.find((own) => own.rule === rule) ?? [],
  );
  if (told.length === 0) return null;
  return (
    <div class="card flawed">
      {told.slice(0, MOST_TOLD).map(({ rule, problem }) => (
        <p key={rule}>
          {problem && <strong>{`${asSentence(problem)} `}</strong>}
          {rule}
        </p>
      ))}
    </div>
  );
}
