// What a setter is in the middle of, kept for as long as the tab is open, so that a reload or a test solve does not end it.
import { useState } from 'preact/hooks';

function read<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The draft itself is stored apart.
  }
}

export function useKept<Value>(id: string, name: string): [Value | undefined, (value: Value | undefined) => void] {
  const key = `mazewright.1.editor.${id}.${name}`;
  const [value, setValue] = useState(() => read<Value>(key));
  const keep = (fresh: Value | undefined): void => {
    write(key, fresh);
    setValue(fresh);
  };
  return [value, keep];
}
