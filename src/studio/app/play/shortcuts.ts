// The keys that do on the board what the buttons round it do.
import type { TrialAction } from '../../../core/play/game.ts';
import type { Briefing } from '../../engine/playing.ts';
import type { Hand } from './hand.ts';
import type { PlaySession } from './play-session.ts';
import { keysTyped } from './tools.tsx';

const TRIAL_KEYS: Readonly<Record<string, TrialAction>> = { t: 'begin trial', y: 'accept trial', n: 'reject trial' };
const NEXT_TOOL = 'm';

export const SHORTCUTS_HELP = 'M takes the next tool. T begins a trial, Y accepts it and N rejects it.';

/** Says whether it took the key. A letter that can be written in the puzzle is left for that. */
export function pressShortcut(key: string, briefing: Briefing, hand: Hand, session: PlaySession): boolean {
  const { tools, colouring } = briefing;
  if (!colouring || key.length > 1) return false;
  const letter = key.toLowerCase();
  const hue = key === '0' ? '' : colouring.colours[Number(key) - 1]?.hue;
  if (hand.hue !== undefined && hue !== undefined) hand.chooseHue(hue);
  else if (hand.hue === undefined && keysTyped(tools)?.test(key)) return false;
  else if (letter === NEXT_TOOL) hand.takeNext();
  else if (letter in TRIAL_KEYS) session.act({ kind: 'choose', action: TRIAL_KEYS[letter] });
  else return false;
  return true;
}
