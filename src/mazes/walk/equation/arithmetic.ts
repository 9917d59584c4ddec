/** Digits first, so that each is at its own index. */
export const SYMBOLS = '0123456789+-*/=';
export const OPERATORS = '+-*/';

/** The result, which may be no allowed term. */
export function calculate(first: number, operator: string, second: number): number {
  if (operator === '+') return first + second;
  if (operator === '-') return first - second;
  return operator === '*' ? first * second : first / second;
}

export const isTerm = (value: number, largest: number): boolean =>
  value >= 1 && value <= largest && Number.isInteger(value);

const SIGNS: Readonly<Record<string, string>> = { '*': '×', '/': '÷', '-': '−' };

/** Some symbols, as a picture has them. */
export const asDrawn = (symbols: string): string => Array.from(symbols, (symbol) => SIGNS[symbol] ?? symbol).join('');
