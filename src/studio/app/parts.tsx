// Small controls that several pages have.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { History } from './session.ts';
import { readSwitch, writeSwitch } from './store.ts';
import { sentenceOf } from './worker-client.ts';

interface ButtonProps {
  onClick(): void;
  readonly children: ComponentChildren;
  readonly isMain?: boolean;
  readonly disabled?: boolean;
}

export const Button = ({ isMain, ...rest }: ButtonProps): JSX.Element => (
  <button type="button" class={isMain ? 'main' : undefined} {...rest} />
);

export function UndoButtons({
  session,
}: {
  session: { history: History<unknown>; undo(steps: number): void };
}): JSX.Element {
  const { past, future } = session.history;
  return (
    <span class="joined">
      <Button disabled={past.length === 0} onClick={() => session.undo(1)}>
        Undo
      </Button>
      <Button disabled={future.length === 0} onClick={() => session.undo(-1)}>
        Redo
      </Button>
    </span>
  );
}

export const Switch = ({ label, isOn, onFlip }: { label: string; isOn: boolean; onFlip(): void }): JSX.Element => (
  <label class="switch">
    <input type="checkbox" checked={isOn} onChange={onFlip} /> {label}
  </label>
);

/** A choice that is remembered, its check box, and what sets it. */
export function useSwitch(
  name: string,
  label: string,
  usual: boolean,
): [boolean, JSX.Element, (isOn: boolean) => void] {
  const [isOn, setOn] = useState(() => readSwitch(name, usual));
  const choose = (chosen: boolean): void => {
    writeSwitch(name, chosen);
    setOn(chosen);
  };
  return [isOn, <Switch key={name} {...{ label, isOn }} onFlip={() => choose(!isOn)} />, choose];
}

/** What a promise gives, or why it failed. Both are undefined until then. */
export function useAnswer<Value>(
  ask: () => Promise<Value> | undefined,
  inputs: readonly unknown[],
): [Value | undefined, string | undefined] {
  const key = JSON.stringify(inputs);
  const [answer, setAnswer] = useState<{ key: string; value?: Value; failure?: string }>();
  useEffect(() => {
    let isWanted = true;
    ask()?.then(
      (value) => isWanted && setAnswer({ key, value }),
      (error) => isWanted && setAnswer({ key, failure: sentenceOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return answer?.key === key ? [answer.value, answer.failure] : [undefined, undefined];
}

export const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export const Alert = ({ text }: { text: string | undefined | false }): JSX.Element | null =>
  text ? (
    <p class="card flawed" role="alert">
      {text}
    </p>
  ) : null;

export const Rules = ({ rules, notes = [] }: { rules: readonly string[]; notes?: readonly string[] }): JSX.Element => (
  <>
    <ol class="rules">
      {rules.map((rule, index) => (
        <li key={index}>{rule}</li>
      ))}
    </ol>
    {notes.map((note) => (
      <p key={note} class="notes">
        {note}
      </p>
    ))}
  </>
);
