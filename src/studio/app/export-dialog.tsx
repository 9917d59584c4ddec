// The ways out: files to save, and links to copy.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CopiedLink } from './copied-link.tsx';
import { Dialog } from './dialog.tsx';
import { download } from './download.ts';
import { Alert, Button, useSwitch } from './parts.tsx';
import { type Engines, sentenceOf } from './worker-client.ts';

const LONGEST_PNG_SIDE = 8000;
const LOCAL_LINK = 'this address is on your own machine, so others have to paste the link into a studio of theirs';

async function toPng(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const scale = Math.min(2, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(scale * image.width, scale * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

function stemOf(text: string, file: string | undefined): string {
  const [, name = 'puzzle'] = /^title:\s*(.+)/im.exec(text) ?? /^type:\s*(.+)/im.exec(text) ?? [];
  return file?.replace(/^.*[\\/]|\.\w+$/g, '') || name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60);
}

export function ExportDialog({
  engines: { board, exporter },
  text,
  name,
  onClose,
}: {
  engines: Engines;
  text: string;
  name?: string;
  onClose(): void;
}): JSX.Element {
  const [result, setResult] = useState<{ link?: string; notes?: string[]; failure?: string }>({});
  const [hasAnswer, answerSwitch] = useSwitch(
    'penpa-answer',
    'Include the answer in a Penpa+ link, for its check',
    true,
  );
  // The link on show would no longer be what the check box says.
  useEffect(() => setResult({}), [hasAnswer]);
  const stem = stemOf(text, name);
  const attempt = (job: () => Promise<void>) => (): void => {
    setResult({});
    job().catch((error) => setResult({ failure: sentenceOf(error) }));
  };
  const svg = async (): Promise<Blob> =>
    new Blob([(await exporter.call('convert', [text, 'svg'])).content], { type: 'image/svg+xml' });

  const copy = ({ content: link, warnings = [] }: { content: string; warnings?: string[] }): void =>
    setResult({ link, notes: warnings.map((warning) => `Note: ${warning}.`) });

  async function playLink(): Promise<{ content: string; warnings: string[] }> {
    const content = `${location.href.split('#')[0]}#${await board.call('share', [text])}`;
    const isLocal = /^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
    return { content, warnings: isLocal ? [LOCAL_LINK] : [] };
  }

  return (
    <Dialog title="Save or share" onClose={onClose}>
      <div class="row">
        <Button onClick={() => download(new Blob([text], { type: 'application/octet-stream' }), `${stem}.puzzle`)}>
          Save the file
        </Button>
        <Button onClick={attempt(async () => download(await svg(), `${stem}.svg`))}>Save as SVG</Button>
        <Button onClick={attempt(async () => download(await toPng(await svg()), `${stem}.png`))}>Save as PNG</Button>
      </div>
      <div class="row">
        <Button onClick={attempt(async () => copy(await playLink()))}>Copy a play link</Button>
        <Button onClick={attempt(async () => copy(await exporter.call('convert', [text, 'puzzlink'])))}>
          Copy a puzz.link link
        </Button>
        <Button onClick={attempt(async () => copy(await exporter.call('convert', [text, 'penpa', hasAnswer])))}>
          Copy a Penpa+ link
        </Button>
      </div>
      {answerSwitch}
      <Alert text={result.failure} />
      {result.link && <CopiedLink link={result.link} />}
      <div class="stack" role="status">
        {result.notes?.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </Dialog>
  );
}
