import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Listed } from '../engine/opening.ts';
import { Figure } from './drawing.tsx';
import { GenerateForm } from './generate-form.tsx';
import { Alert, Button, Rules, useAnswer } from './parts.tsx';
import { go } from './route.ts';
import { load } from './scripts.ts';
import { readRecent, writeRecent } from './store.ts';
import { draftFor } from './work.ts';
import { type Engines, sentenceOf } from './worker-client.ts';

const MOST_RECENT = 6;

const exampleOf = async ({ name, isOwn, example }: Listed): Promise<string | undefined> =>
  isOwn ? example : (await load(`examples/${name}`)).text;

function Generating({ engines, name }: { engines: Engines; name: string }): JSX.Element {
  const [form, failure] = useAnswer(() => engines.work.call('generateForm', [name]), [name]);
  if (!form) return failure ? <Alert text={failure} /> : <progress aria-label="Loading" />;
  return (
    <GenerateForm
      engines={engines}
      label="Generate"
      parts={form.takes}
      targets={form.targets}
      difficulties={form.difficulties}
      make={(request, onProgress) => engines.work.call('generate', [name, request], onProgress)}
      onMade={(text) => go('play', draftFor(text, 'play'))}
    />
  );
}

export function TypePage({ engines, name }: { engines: Engines; name: string }): JSX.Element {
  const { board } = engines;
  const [refusal, setRefusal] = useState<string>();
  const [isGenerating, setGenerating] = useState(false);
  const [page, failure] = useAnswer(async () => {
    const type = (await board.call('list', [])).find((listed) => listed.name === name);
    if (!type) throw new Error(`there is no type ${name} here`);
    writeRecent([...new Set([name, ...readRecent()])].slice(0, MOST_RECENT));
    const example = await exampleOf(type);
    return {
      title: type.title,
      example,
      rules: await board.call('rules', [name]),
      preview: example && (await board.call('preview', [example])),
      link: example && (await board.call('shareWhole', [example])),
    };
  }, [name]);
  if (!page) return <Alert text={failure} />;
  const { title, rules, example = '', preview, link } = page;
  const startAfresh = (): unknown =>
    board.call('blank', [name, example]).then(
      (text) => go('edit', draftFor(text, 'edit')),
      (error) => setRefusal(sentenceOf(error)),
    );
  return (
    <div class="workspace">
      <div class="stage sample">{preview && <Figure scene={preview.scene} label="An example" scale={1.6} />}</div>
      <div class="panel">
        <h1>{title}</h1>
        <Rules rules={rules} />
        <div class="row">
          {link && (
            <a class="button main" href={`#${link}`}>
              Play the example
            </a>
          )}
          {link && <Button onClick={() => go('edit', draftFor(example, 'edit'))}>Edit it</Button>}
          <Button onClick={startAfresh}>Start an empty one</Button>
        </div>
        <Alert text={refusal} />
        <details onToggle={() => setGenerating(true)}>
          <summary>Generate one for me</summary>
          {isGenerating && <Generating engines={engines} name={name} />}
        </details>
      </div>
    </div>
  );
}
