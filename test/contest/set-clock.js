// Loaded into a server with --import, so that a test decides what time it is there. The file holds what the computer's
// clock shows, and how much time has really gone by. They move apart when that clock jumps.
import { readFileSync } from 'node:fs';

/** While time goes by, the server's intervals run at least this often. */
const STEP_MS = 20_000;

const read = () => JSON.parse(readFileSync(process.env.CLOCK_FILE, 'utf8'));
const intervals = [];
let present = read();
let isCatchingUp = false;

function catchUp() {
  if (isCatchingUp) return present;
  isCatchingUp = true;
  const target = read();
  while (target.elapsed - present.elapsed > STEP_MS) {
    present = { shown: present.shown + STEP_MS, elapsed: present.elapsed + STEP_MS };
    for (const run of intervals) run();
  }
  present = target;
  isCatchingUp = false;
  return present;
}

const { setInterval } = globalThis;
globalThis.setInterval = (run, delay) => {
  intervals.push(run);
  return setInterval(run, delay);
};
Date.now = () => catchUp().shown;
process.uptime = () => present.elapsed / 1000;
