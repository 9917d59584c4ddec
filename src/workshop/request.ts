// Reads a request for `generate`, and says what is wrong with one.
import { controls } from '../base/controls.ts';
import { InputError, START } from '../base/errors.ts';
import { formatSize, parseSize, type Size } from '../base/grid.ts';
import type { Span } from '../base/text/lines.ts';
import { listed, nearest, plain, quote } from '../base/words.ts';
import {
  type Aim,
  DIFFICULTIES,
  type GenerateRequest,
  type Generator,
  type GeneratorContext,
  SYMMETRIES,
} from '../core/making.ts';
import type { Puzzle, PuzzleType } from '../core/puzzle-type.ts';
import type { Registry } from '../core/registry.ts';
import { CHANGE_KEYS, fullNameOf } from '../core/variants.ts';
import { freeText, isFreeText } from '../formats/free-text.ts';
import { readGoal } from '../formats/puzzle-file/goals.ts';
import { isChangeKey } from '../formats/puzzle-file/key-lines.ts';
import { readSource } from '../formats/read.ts';
import type { Source } from '../formats/sources.ts';
import { generatorOf } from './abilities/generating.ts';
import { soleSource } from './reading.ts';

const OPTIONAL: readonly (keyof GenerateRequest)[] = [
  'length',
  'difficulty',
  'needs',
  'symmetry',
  'also',
  'from',
  'algorithm',
  'braid',
  'mask',
  'solution',
];

/** @internal */
export interface ParsedRequest
  extends Pick<GeneratorContext, 'rows' | 'columns' | 'keys' | 'targets' | 'template' | 'aims'> {
  /** The text of each aim's `also:` line. */
  readonly goalLines: readonly string[];
  readonly comments: readonly string[];
  /** The template's text. */
  readonly source: Source | undefined;
}

function requireHeeded(request: GenerateRequest, { name }: PuzzleType, generator: Generator): void {
  const { takes, difficulties = DIFFICULTIES, targets = {} } = generator;
  const idle = OPTIONAL.find((part) => request[part] !== undefined && !takes.includes(part));
  if (idle === 'difficulty') {
    const settings = Object.keys(targets).map((target) => controls.setting(target, 'N'));
    const means = [controls.option('length'), ...(settings.length > 0 ? settings : [controls.option('size')])];
    throw new InputError(
      `${name} takes no ${controls.option(idle)}, since such mazes are not graded; make it easier or harder with ${listed(means, 'or')}`,
    );
  }
  if (idle)
    throw new InputError(
      `${name} takes no ${controls.option(idle)}; it takes ${listed(takes.map((part) => controls.option(part)))}`,
    );
  for (const [part, words] of [
    ['difficulty', difficulties],
    ['symmetry', SYMMETRIES],
  ] as const) {
    if (!(words as readonly unknown[]).includes(request[part] ?? words[0]))
      throw new InputError(`the ${part} should be ${listed(words, 'or')}, not ${quote(String(request[part]))}`);
  }
  if (!Number.isSafeInteger(request.length ?? 1) || (request.length ?? 1) < 1)
    throw new InputError('the length should be a whole number from 1');
}

const asLists = (texts: string | readonly string[] = []): Span[] => [texts].flat().map((text) => ({ ...START, text }));

/** @internal The type that a request is for, which has any further rules of its template too. */
export function requestedType(name: string, request: GenerateRequest, registry: Registry): PuzzleType {
  const type = registry.require(name, START, { with: asLists(request.with), without: asLists(request.without) });
  if (request.from === undefined || !generatorOf(type).takes.includes('from')) return type;
  return registry.require(fullNameOf(readTemplate(request.from, type, registry)[0].type));
}

function readTemplate(text: string, type: PuzzleType, registry: Registry): [Puzzle, Source] {
  try {
    const { with: added, without } = type.variant?.changes ?? {};
    const changes = { with: asLists(added), without: asLists(without) };
    const settings = { registry, isTemplate: true, linkType: type, changes };
    const source = soleSource(text, settings);
    const template = readSource(source, settings);
    if (template.type.name === type.name) return [template, source];
    throw new InputError(`this template is ${template.type.name}, and not ${type.name}`);
  } catch (error) {
    throw error instanceof InputError ? Object.assign(error, { cause: 'from' }) : error;
  }
}

function readSize(text: string, type: PuzzleType): Size {
  const { rows, columns } = parseSize(plain(text));
  if (rows > 0 && columns > 0 && Math.max(rows, columns) <= type.largest) return { rows, columns };
  throw new InputError(`the size ${quote(text)} should be rows and columns from 1 to ${type.largest}, such as 10x10`);
}

function cleanValue(name: string, text: string, type: PuzzleType, size: Size, known: readonly string[]): string {
  const key = type.keys[name];
  if (name === 'generated') throw new InputError('generated= cannot be set, since it records the command');
  if (isFreeText(name)) return freeText([[name, text]])[name] ?? '';
  if (name === 'points') {
    if (/^\d{1,9}(\.\d{1,9})?$/.test(text)) return text;
    throw new InputError(`points= ${quote(text)} should be a plain number, such as 1000`);
  }
  if (name === 'also' || (!key && ['size', 'seed', ...CHANGE_KEYS, ...OPTIONAL].includes(name)))
    throw new InputError(`${name} is given as ${controls.option(name)}, and not with ${controls.option('set')}`);
  if (key?.layout !== 'value') {
    const names = [
      ...known,
      ...Object.keys(type.keys).filter((keyName) => type.keys[keyName].layout === 'value' && keyName !== 'also'),
    ];
    throw new InputError(
      `${type.name} has no key or target ${quote(name)} to set; the nearest is ${nearest(name, names).word}`,
    );
  }
  try {
    return key.write(key.read(text, size));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}= ${error.message}`) : error;
  }
}

function readAim(text: string, main: PuzzleType, registry: Registry, size: Size): Aim {
  const { type, sections } = readGoal(
    { text: text.replaceAll('"', ''), line: 1, column: 1 },
    new Map(),
    main,
    registry,
  );
  const changes = [...sections].filter(([name]) => name !== 'type' && !isChangeKey(name, type));
  return {
    type,
    keys: Object.fromEntries(changes.map(([name, { value }]) => [name, cleanValue(name, value.text, type, size, [])])),
  };
}

/** @internal */
export function parseRequest(
  request: GenerateRequest,
  type: PuzzleType,
  generator: Generator,
  registry: Registry,
): ParsedRequest {
  requireHeeded(request, type, generator);
  const [template, source] = request.from === undefined ? [] : readTemplate(request.from, type, registry);
  const stated = request.size === undefined || type.readRaw ? undefined : readSize(request.size, type);
  if (stated && template && formatSize(stated) !== formatSize(template))
    throw new InputError(`the template is ${formatSize(template)}, and the size is ${formatSize(stated)}`);
  const { rows, columns } = template?.rows ? template : (stated ?? ({} as Partial<Size>));
  const room = { rows: rows ?? type.largest, columns: columns ?? type.largest };
  const { also, generated: _, ...keys } = { ...type.variant?.changes, ...template?.keys };
  const targets: Record<string, number> = {};
  const known = Object.keys(generator.targets ?? {});
  for (const [written, value] of Object.entries(request.set ?? {})) {
    const name = written.toLowerCase().replace(/^license$/, 'licence');
    if (!known.includes(name)) keys[name] = cleanValue(name, String(value), type, room, known);
    else if (/^\d{1,9}$/.test(String(value))) targets[name] = Number(value);
    else throw new InputError(`${name}= ${quote(String(value))} should be a whole number`);
  }
  const goalLines = [...(also?.split('\n') ?? []), ...(request.also ?? [])];
  if (goalLines.length > 0 && !generator.takes.includes('also'))
    throw new InputError(`${type.name} cannot be made with further goals`);
  const aims = goalLines.map((line) => {
    try {
      return readAim(line, type, registry, room);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`in the goal ${quote(line)}, ${error.message}`) : error;
    }
  });
  return {
    rows,
    columns,
    keys,
    targets,
    template: template?.blocks,
    aims,
    goalLines,
    comments: template?.comments ?? [],
    source,
  };
}
