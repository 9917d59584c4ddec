import type { JSX } from 'preact';
import type { Objection } from '../../../core/play/game.ts';

const MOST_TOLD = 3;

/** The rules that are broken, or that refuse a move. Each is told once. */
export function Objections({ objections }: { objections: readonly (Objection | undefined)[] }): JSX.Element | null {
  const given = objections.filter((objection) => objection !== undefined);
  const told = [...new Map(given.map((objection) => [objection.rule, objection])).values()];
  if (told.length === 0) return null;
  return (
    <div class="card flawed">
      {told.slice(0, MOST_TOLD).map(({ rule, problem }) => (
        <p key={rule}>
          {rule} {problem && <span class="quiet">Here, {problem}.</span>}
        </p>
      ))}
    </div>
  );
}
