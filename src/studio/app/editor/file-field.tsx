// The text of a draft, to read and to type in.
import type { JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import type { DraftSession } from './draft-session.ts';

/** Typing in the file without a pause of this length is one step. */
const TYPING_MS = 1200;

export function FileField({ session }: { session: DraftSession }): JSX.Element {
  const text = session.history.present;
  const typed = useRef({ text: '', time: 0 });
  const onType = ({ currentTarget }: TargetedEvent<HTMLTextAreaElement>): void => {
    session.replace(currentTarget.value, typed.current.text === text && Date.now() - typed.current.time < TYPING_MS);
    typed.current = { text: currentTarget.value, time: Date.now() };
  };
  return (
    <label class="field">
      The puzzle file
      <textarea value={text} rows={12} wrap="off" spellcheck={false} autoCapitalize="none" onInput={onType} />
    </label>
  );
}
