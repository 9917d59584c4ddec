// Characters that follow each other quickly in one place are sent together, since they may make one token.
import { useRef } from 'preact/hooks';
import type { Spot } from '../../picture/vector/drawing.ts';
import type { Act } from '../engine/scene.ts';

const TYPING_MS = 900;

export interface Typist {
  /** An empty character clears the place. */
  type(character: string, isSecondary?: boolean): void;
  /** The next character begins a token. */
  interrupt(): void;
}

export function useTyping(at: Spot, tool: string, onAct: (act: Act, isJoined: boolean) => void): Typist {
  const typed = useRef({ text: '', target: '', time: 0 });
  return {
    type(character, isSecondary = false) {
      const { text, target, time } = typed.current;
      const own = String([at, tool, isSecondary]);
      const goesOn = character !== '' && text !== '' && target === own && Date.now() - time < TYPING_MS;
      typed.current = { text: (goesOn ? text : '') + character, target: own, time: Date.now() };
      onAct({ kind: 'type', at, text: typed.current.text, tool, isSecondary }, goesOn);
    },
    interrupt() {
      typed.current.time = 0;
    },
  };
}
