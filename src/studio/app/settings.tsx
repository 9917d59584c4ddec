// A draft's size and keys as a form.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Alteration } from '../engine/altering.ts';
import type { EditorView, Setting } from '../engine/editor-view.ts';
import type { DraftSession } from './editor/draft-session.ts';
import { useKept } from './editor/kept.ts';
import { bringIntoView } from './parts.tsx';

interface FieldProps {
  readonly id: string;
  readonly setting: Setting;
  /** Ends once the draft has taken the value or refused it. */
  onChange(value: string): Promise<void>;
}

/** What is typed counts once the field is left or Enter is pressed. After that it shows what the draft has. */
function TextField({ id, setting: { name, value, looks }, onChange }: FieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useKept<string>(id, `field.${name}`);
  const [sent, setSent] = useState<string>();

  useEffect(() => {
    if (typed !== undefined) input.current?.focus();
  }, []);

  async function send(): Promise<void> {
    if (typed === undefined) return;
    setTyped(undefined);
    setSent(typed);
    await onChange(typed.trim());
    setSent(undefined);
  }

  return (
    <input
      ref={input}
      value={typed ?? sent ?? value}
      placeholder={looks}
      autoCapitalize="none"
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && send()}
      // Going to another window does not leave the field.
      onBlur={() => document.activeElement !== input.current && send()}
    />
  );
}

function Field(props: FieldProps): JSX.Element {
  const { name, value, means, words } = props.setting;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control
    <label class="field" title={means}>
      {name}
      {words ? (
        <select value={value} onChange={({ currentTarget }) => props.onChange(currentTarget.value)}>
          {words.map((word) => (
            <option key={word}>{word}</option>
          ))}
        </select>
      ) : (
        <TextField {...props} />
      )}
    </label>
  );
}

interface Props {
  readonly id: string;
  readonly session: DraftSession;
  readonly editorView: EditorView;
}

export function Settings({ id, session, editorView: { size, settings } }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const [notice, setNotice] = useState<string>();
  useEffect(() => setRefusal(undefined), [session.history.present]);

  async function alter(alteration: Alteration): Promise<void> {
    session.act(alteration);
    await session.settled();
    setRefusal(session.screen?.refusal);
    setNotice(session.screen?.notice);
  }

  return (
    <div class="fields settings" onInput={() => setRefusal(undefined)}>
      {size && (
        <Field
          id={id}
          setting={{ name: 'size', value: size, means: 'rows and columns' }}
          onChange={(newSize) => alter({ kind: 'resize', size: newSize })}
        />
      )}
      {settings.map((setting) => (
        <Field
          key={setting.name}
          {...{ id, setting }}
          onChange={(value) => alter({ kind: 'set', keys: { [setting.name]: value || undefined } })}
        />
      ))}
      {notice && notice === session.screen?.notice && (
        <p ref={bringIntoView} class="refused remark">
          {notice}
        </p>
      )}
      {refusal && (
        <p class="refused remark" role="alert">
          Not done: {refusal}.
        </p>
      )}
    </div>
  );
}
