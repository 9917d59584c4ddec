import type { JSX } from 'preact';
import type { Briefing } from '../../engine/playing.ts';
import { Figure } from '../drawing.tsx';
import { Rules } from '../parts.tsx';

export function RulesPanel({ briefing, tellsKey }: { briefing: Briefing; tellsKey: boolean }): JSX.Element {
  const { variant, rules, notes, legend, answerKey } = briefing;
  return (
    <div class="stack rules-panel">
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
    </div>
  );
}
