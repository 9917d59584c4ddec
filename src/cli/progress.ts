/** A bar on standard error that steps aside for other output. */
export interface Progress {
  advance(count: number): void;
  hide(): void;
  show(): void;
}

const SILENT: Progress = { advance() {}, hide() {}, show() {} };

export async function startProgress(total: number): Promise<Progress> {
  const stream = process.stderr;
  if (total < 2 || !stream.isTTY || process.env.TERM === 'dumb') return SILENT;
  const { Presets, SingleBar } = (await import('cli-progress')).default;
  // The terminal's modes are left alone, so Ctrl-C needs no handler and can stop a busy search at once.
  const bar = new SingleBar(
    {
      stream,
      format: '{bar} {value}/{total} puzzles',
      barsize: 30,
      hideCursor: false,
      linewrap: true,
      clearOnComplete: true,
      gracefulExit: false,
    },
    Presets.shades_classic,
  );
  let done = 0;
  const progress: Progress = {
    advance(count) {
      done += count;
      bar.update(done);
    },
    hide: () => bar.stop(),
    show: () => bar.start(total, done),
  };
  progress.show();
  return progress;
}
