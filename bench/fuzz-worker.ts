// node fuzz-worker.js READER COUNT: tries so many damaged inputs on one reader. Without arguments it lists the readers.
import { mkdirSync, writeFileSync, writeSync } from 'node:fs';
import { InputError, messageOf, START } from '../src/base/errors.ts';
import { damaged, pick } from './fuzz/damage.ts';
import { READERS, type Reader } from './fuzz/readers.ts';
import { seeded } from './measure.ts';

/** A line of output, after each input. */
export interface Trial {
  readonly outcome: 'result' | 'error' | 'fault';
  readonly seconds: number;
  readonly fault?: string;
}

const BUDGET_SECONDS = 1;
const LONGEST_MESSAGE = 1000;
const FAULTS_FOLDER = 'build/fuzz';

// An error that is given no place gets this one, and could not be told from an error on the first line.
Object.assign(START, { line: 0, column: 0 });

function faultOf(error: unknown, input: string, { hasNoLines }: Reader): string | undefined {
  if (!(error instanceof InputError)) return messageOf(error);
  const { message, line, column } = error;
  // A message may offer a mended link, which is as long as it has to be.
  if (message.replace(/https?:\S+/g, '').length > LONGEST_MESSAGE) return `too long a message: ${message}`;
  // These are about the whole file.
  if (hasNoLines || /^(there is no puzzle here|this is not a text file|this has no settings)/.test(message))
    return undefined;
  const text = input.split(/\r\n?|\n/)[line - 1];
  return text !== undefined && column >= 1 && column <= text.length + 1 ? undefined : `no place: ${message}`;
}

async function attempt(reader: Reader, input: string): Promise<Trial> {
  const before = process.cpuUsage();
  let outcome: Trial['outcome'] = 'result';
  let fault: string | undefined;
  try {
    await reader.read(input);
  } catch (error) {
    outcome = 'error';
    fault = faultOf(error, input, reader);
  }
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  if (seconds > BUDGET_SECONDS) fault ??= 'past its budget';
  return { outcome: fault === undefined ? outcome : 'fault', seconds, fault: fault?.split('\n')[0].slice(0, 120) };
}

async function fuzz(name: string, count: number): Promise<void> {
  const reader = READERS[name];
  const samples = reader.samples();
  const pack = reader.pack ?? String;
  const fileOf = (label: number | string): string => `${FAULTS_FOLDER}/${name.replace(/\W+/g, '-')}-${label}.txt`;
  mkdirSync(FAULTS_FOLDER, { recursive: true });
  for (let index = 0; index < count; index++) {
    const chance = seeded(Math.imul(index + 1, 0x9e3779b1));
    const text = damaged(pick(samples, chance), pick(samples, chance), reader.hasJson ?? false, chance);
    // It is written beforehand, in case it ends the process.
    writeFileSync(fileOf('last'), text);
    const trial = await attempt(reader, pack(text));
    if (trial.outcome === 'fault') writeFileSync(fileOf(index), text);
    writeSync(1, `${JSON.stringify(trial)}\n`);
  }
}

const [name, count] = process.argv.slice(2);
if (name) await fuzz(name, Number(count));
else console.log(JSON.stringify(Object.keys(READERS)));
