import type { JSX } from 'preact';
import type { PlayScreen } from '../../engine/playing.ts';
import { Figure } from '../drawing.tsx';

/** A maze's hidden state. */
export function Facts({ screen: { facts = [], counters } }: { screen: PlayScreen }): JSX.Element | null {
  if (facts.length === 0) return null;
  return (
    <ul class="facts">
      {facts.map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
      {counters.map(({ name, count, scene }) => (
        <li key={name} title={name}>
          <Figure scene={scene} label={name} scale={0.6} /> {count}
        </li>
      ))}
    </ul>
  );
}
