// Puts a question of `contest serve` to the organiser: on a terminal in person, and else by refusing to start.
import { createInterface } from 'node:readline';
import { InputError } from '../base/errors.ts';
import { listed, printable } from '../base/words.ts';
import type { Choice, Dilemma } from '../contest/server/restart.ts';

const ANSWERS: Readonly<Record<Choice, string>> = { 'accept-changes': 'accept', publish: 'publish', hold: 'hold' };

export async function askOrganiser({ facts, choices, otherwise }: Dilemma): Promise<Choice> {
  const options = Object.entries(choices) as [Choice, string][];
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    const flags = options.map(([choice, does]) => `--${choice} to ${does}`);
    throw new InputError(`${facts} Give ${flags.join(', or ')}. Or else ${otherwise}.`);
  }
  const rows = [...options.map(([choice, does]) => [ANSWERS[choice], does]), ['stop', `stop here, and ${otherwise}`]];
  process.stderr.write(`${printable(facts)}\n${rows.map(([word, does]) => `  ${word.padEnd(8)} ${does}\n`).join('')}`);
  // A whole word is needed, so that a stray key publishes nothing.
  const words = rows.map(([word]) => word);
  const terminal = createInterface({
    input: process.stdin,
    output: process.stderr,
    prompt: `Type ${listed(words, 'or')}: `,
  });
  try {
    terminal.prompt();
    for await (const line of terminal) {
      const answer = line.trim().toLowerCase();
      const [choice] = options.find(([option]) => ANSWERS[option] === answer) ?? [];
      if (choice) return choice;
      if (answer === 'stop') break;
      terminal.prompt();
    }
  } finally {
    terminal.close();
  }
  throw new InputError('the contest is not served, and is as it was');
}
