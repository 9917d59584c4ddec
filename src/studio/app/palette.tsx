import type { JSX } from 'preact';
import type { EditorView } from '../engine/editor-view.ts';
import { Figure } from './drawing.tsx';
import { useKept } from './editor/kept.ts';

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

interface Props {
  readonly id: string;
  readonly editorView: EditorView;
  /** The name of the tool in hand, which need not be a brush. */
  readonly chosen: string;
  readonly isDisabled: boolean;
  onChoose(name: string): void;
}

export function Palette({ id, editorView, chosen, isDisabled, onChoose }: Props): JSX.Element {
  const [other = '', setOther] = useKept<string>(id, 'other-token');
  const isOther = chosen.startsWith(TOKEN) && !editorView.brushes.some(({ name }) => name === chosen);
  const button = ({ name, label = name.replace(TOKEN, ''), scene, help }: Brush): JSX.Element => (
    <button
      key={name}
      type="button"
      class={name.startsWith(TOKEN) ? 'token' : undefined}
      title={help}
      aria-label={label}
      aria-pressed={name === chosen}
      onClick={() => onChoose(name)}
    >
      {scene ? <Figure scene={scene} /> : label}
    </button>
  );
  return (
    <fieldset class="row palette" aria-label="Palette" disabled={isDisabled}>
      {editorView.brushes.map(button)}
      {editorView.looks && (
        <input
          class={isOther ? 'chosen' : undefined}
          value={other}
          aria-label="Another token"
          placeholder="Other…"
          title={editorView.looks}
          size={6}
          autoCapitalize="none"
          onInput={({ currentTarget }) => {
            setOther(currentTarget.value);
            onChoose(TOKEN + currentTarget.value.trim());
          }}
          onFocus={({ currentTarget }) => currentTarget.value && onChoose(TOKEN + currentTarget.value.trim())}
        />
      )}
    </fieldset>
  );
}
