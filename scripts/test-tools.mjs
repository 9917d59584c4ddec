// Installs the programs and the font that the tests need, where they are missing and apt is there.
// With --firefox, it installs that browser instead.
import { spawnSync } from 'node:child_process';
import { findChromium, findFirefox, findProgram } from '../test/support/programs.js';

// macOS and Windows come with Japanese fonts.
const lacksJapanese = process.platform === 'linux' && !spawnSync('fc-list', [':lang=ja']).stdout?.length;
const usual = [
  !findChromium() && 'chromium-headless-shell',
  !findProgram('pdftotext') && 'poppler-utils',
  !findProgram('cadical') && 'cadical',
  lacksJapanese && 'fontconfig',
  lacksJapanese && 'fonts-vlgothic',
];
const missing = (process.argv.includes('--firefox') ? [!findFirefox() && 'firefox-esr'] : usual).filter(Boolean);

function apt(...words) {
  const [command, ...rest] = [...(process.getuid() === 0 ? [] : ['sudo']), 'apt-get', '-qq', ...words];
  return (
    spawnSync(command, rest, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
      .status === 0
  );
}

if (missing.length > 0) {
  console.error(`The tests need ${missing.join(' and ')}.`);
  if (!(findProgram('apt-get') && apt('update') && apt('install', '-y', '--no-install-recommends', ...missing))) {
    console.error('Put what is missing on the PATH. CHROMIUM or FIREFOX may also name the browser.');
    process.exit(1);
  }
}
