import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const findProgram = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

// The headless shell opens a page in half the time.
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export const findFirefox = () => process.env.FIREFOX || ['firefox-esr', 'firefox'].map(findProgram).find(Boolean);

export const findChromium = () => process.env.CHROMIUM || BROWSERS.map(findProgram).find(Boolean);
