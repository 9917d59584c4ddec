import type { JSX } from 'preact';

interface Props {
  /** The names of the further goals. */
  readonly goals: readonly string[];
  /** The main goal is 0. */
  readonly goal: number;
  onChoose(goal: number): void;
}

export function GoalChoice({ goals, goal, onChoose }: Props): JSX.Element | null {
  if (goals.length === 0) return null;
  return (
    <label class="field">
      Goal
      <select value={goal} onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}>
        {['Main goal', ...goals].map((name, index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
