import type { JSX } from 'preact';
import type { EditorView } from '../engine/editing.ts';
import { Figure } from './drawing.tsx';

type Brush = EditorView['brushes'][number];

const TOKEN = '=';

/** The brush of this name. Any token has one. */
export function brushNamed({ brushes, typedOn }: EditorView, name: string | undefined): Brush {
  const typed: Brush | undefined =
    name?.startsWith(TOKEN) && name !== TOKEN
      ? { name, cursor: 'cells', ...typedOn, help: `Click or drag to put ${name.slice(1)} on the board.` }
      : undefined;
  return brushes.find((brush) => brush.name === name) ?? typed ?? brushes[0];
}

export function Palette({
  editorView,
  chosen,
  onChoose,
}: {
  editorView: EditorView;
  chosen: Brush;
  onChoose(name: string): void;
}): JSX.Element {
  const isListed = editorView.brushes.includes(chosen);
  const button = ({ name, scene, help }: Brush): JSX.Element => (
    <button
      key={name}
      type="button"
      class={name.startsWith(TOKEN) ? 'token' : undefined}
      title={help}
      aria-label={name.replace(TOKEN, '')}
      aria-pressed={name === chosen.name}
      onClick={() => onChoose(name)}
    >
      {scene ? <Figure scene={scene} /> : name.replace(TOKEN, '')}
    </button>
  );
  return (
    <fieldset class="row palette" aria-label="Palette">
      {editorView.brushes.map(button)}
      {editorView.looks && (
        <input
          class={isListed ? undefined : 'chosen'}
          aria-label="Another token"
          placeholder="Other…"
          title={editorView.looks}
          size={6}
          autoCapitalize="none"
          onInput={({ currentTarget }) => onChoose(TOKEN + currentTarget.value.trim())}
          onFocus={({ currentTarget }) => currentTarget.value && onChoose(TOKEN + currentTarget.value.trim())}
        />
      )}
    </fieldset>
  );
}
