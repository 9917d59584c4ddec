// Asks what to generate, and shows how far that has come.
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GenerateRequest } from '../../core/making.ts';
import { Alert, Button, bringIntoView } from './parts.tsx';
import { Timer } from './timer.tsx';
import { type Engines, sentenceOf } from './worker-client.ts';

/** The first word of each asks for nothing, and leaves the choice to the generator. */
const CHOICES = {
  difficulty: ['any', 'easy', 'medium', 'hard', 'extreme'],
  symmetry: ['as usual', 'none', 'rotational', 'mirror'],
};

interface Props {
  readonly engines: Engines;
  readonly label: string;
  /** The parts of a request to ask for. */
  readonly parts: readonly string[];
  readonly targets?: Readonly<Record<string, string>>;
  /** Those that the type can make, if not all. */
  readonly difficulties?: readonly string[];
  make(request: GenerateRequest, onProgress: (reached: string) => void): Promise<string>;
  onMade(text: string): void;
}

export function GenerateForm({ engines, label, parts, targets = {}, difficulties, make, onMade }: Props): JSX.Element {
  const choices = difficulties ? { ...CHOICES, difficulty: ['any', ...difficulties] } : CHOICES;
  const [run, setRun] = useState<{ seconds: number }>();
  const [reached, setReached] = useState('');
  const [failure, setFailure] = useState<string>();
  // A second click can come before the button has gone.
  const isMaking = useRef(false);
  useEffect(() => () => engines.work.cancel(), []);

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isMaking.current) return;
    isMaking.current = true;
    const given = [...new FormData(event.currentTarget)].filter(([, value]) => value !== '');
    const { length, ...request } = Object.fromEntries(given.filter(([name]) => !(name in targets)));
    const set = Object.fromEntries(given.filter(([name]) => name in targets));
    setRun({ seconds: 0 });
    setReached('');
    setFailure(undefined);
    make({ ...request, set, ...(length && { length: Number(length) }) } as GenerateRequest, setReached)
      .then(onMade, (error) => setFailure(sentenceOf(error)))
      .finally(() => {
        isMaking.current = false;
        setRun(undefined);
      });
  }

  const field = (name: string, input: JSX.Element): JSX.Element => (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is passed in
    <label key={name} class="field" title={targets[name]}>
      {name === 'length' ? 'least length' : name.replace('-', ' ')}
      {input}
    </label>
  );
  return (
    <form class="stack" onSubmit={submit}>
      <div class="fields">
        {parts.includes('size') && field('size', <input name="size" placeholder="as usual, or such as 8x8" />)}
        {[...parts.filter((part) => part === 'length'), ...Object.keys(targets)].map((name) =>
          field(name, <input name={name} type="number" min={1} placeholder="any" />),
        )}
        {Object.entries(choices).map(
          ([name, words]) =>
            parts.includes(name) &&
            field(
              name,
              <select name={name}>
                {words.map((word, index) => (
                  <option key={word} value={index === 0 ? '' : word}>
                    {word}
                  </option>
                ))}
              </select>,
            ),
        )}
      </div>
      {run ? (
        <div class="row">
          <progress aria-label="Generating" />
          <Timer time={run} isRunning />
          <Button onClick={() => engines.work.cancel()}>Cancel</Button>
          <span class="quiet">{reached && `So far: ${reached}`}</span>
        </div>
      ) : (
        <div class="row">
          <button type="submit" class="main">
            {label}
          </button>
        </div>
      )}
      {failure && (
        <div ref={bringIntoView}>
          <Alert text={failure} />
        </div>
      )}
    </form>
  );
}
