// A draft's size and keys as a form.
import type { JSX, TargetedEvent } from 'preact';
import type { Alteration, EditorView, Setting } from '../engine/editing.ts';

function Field({
  setting: { name, value, means, looks, words },
  onChange,
}: {
  setting: Setting;
  onChange(value: string): void;
}): JSX.Element {
  const changed = ({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLSelectElement>): void =>
    onChange(currentTarget.value.trim());
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control
    <label class="field" title={means}>
      {name}
      {words ? (
        <select value={value} onChange={changed}>
          {words.map((word) => (
            <option key={word}>{word}</option>
          ))}
        </select>
      ) : (
        <input key={value} defaultValue={value} placeholder={looks} autoCapitalize="none" onChange={changed} />
      )}
    </label>
  );
}

export function Settings({
  editorView: { size, settings },
  onAlter,
}: {
  editorView: EditorView;
  onAlter(alteration: Alteration): void;
}): JSX.Element {
  return (
    <div class="fields">
      {size && (
        <Field
          setting={{ name: 'size', value: size, means: 'rows and columns' }}
          onChange={(newSize) => onAlter({ kind: 'resize', size: newSize })}
        />
      )}
      {settings.map((setting) => (
        <Field
          key={setting.name}
          setting={setting}
          onChange={(value) => onAlter({ kind: 'set', keys: { [setting.name]: value || undefined } })}
        />
      ))}
    </div>
  );
}
