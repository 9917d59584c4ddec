// A depth-first search over any layers, pruned by the rules' direct checks. No constraint is involved.
import { expect } from 'vitest';
import { format } from '../../../src/index.ts';
import { valuesIn } from '../../../src/pencil/core/layer.ts';
import { range } from '../runs.js';
import { freePlaces, partOf, solved, textOf } from './answers.js';
import { boardOf } from './boards.js';
import { plainBeside } from './plain.js';

const MOST_CHECKS = 1500;
const MOST_ANSWERS = 150;

/** Row by row or column by column, from a random corner. */
function inSomeOrder(places, board, random) {
  const [major, minor] = random.shuffled([0, 1]).map((axis) => ({ axis, sign: random.pick([1, -1]) }));
  const rankOf = ({ layer, index }) => {
    const place = layer.places.at(index, board);
    return 1000 * major.sign * place[major.axis] + minor.sign * place[minor.axis];
  };
  return places.toSorted((one, other) => rankOf(one) - rankOf(other));
}

/**
 * Lists every answer of a small board. On a larger one, some places are pinned to their values in `near`, and it lists every
 * answer that has those. It begins with all places pinned, and frees one after another for as long as its budget lasts.
 * `refusing` has the rules that ruled something out.
 */
export function bruteForce(ruleSet, board, near, random, mostChecks = MOST_CHECKS) {
  const filling = {};
  const wished = {};
  for (const layer of ruleSet.shown) {
    filling[layer.name] = range(0, layer.places.count(board) - 1).map((index) => layer.settled(board, index));
    wished[layer.name] = near?.[layer.name] ? valuesIn(layer, near, board) : [];
  }
  const places = inSomeOrder(freePlaces(ruleSet, board), board, random).map(({ layer, index }) => {
    const values = layer.values(board);
    const value = wished[layer.name][index];
    return { layer, index, values, value: values.includes(value) ? value : (layer.blank ?? values[0]) };
  });
  const put = ({ layer, index }, value) => {
    filling[layer.name][index] = value;
  };
  const answers = [];
  const refusing = new Set();
  let checks = 0;

  /** Finds the answers that agree with the places before this one. Returns false if the budget ran out. */
  function search(depth) {
    if (++checks > mostChecks || answers.length > MOST_ANSWERS) return false;
    const breaches = ruleSet.breaches(ruleSet.answer(filling, board), board);
    for (const { rule } of breaches) refusing.add(rule);
    if (breaches.length > 0) return true;
    if (depth < places.length) return tryEach(depth, places[depth].values);
    answers.push(ruleSet.answer(structuredClone(filling), board));
    return true;
  }

  function tryEach(depth, values) {
    const isDone = values.every((value) => {
      put(places[depth], value);
      return search(depth + 1);
    });
    put(places[depth], undefined);
    return isDone;
  }

  for (const place of places) put(place, place.value);
  search(places.length);
  for (let depth = places.length - 1; depth >= 0; depth--) {
    const { values, value } = places[depth];
    const known = answers.length;
    const others = values.filter((other) => other !== value);
    if (!tryEach(depth, others))
      return { answers: answers.slice(0, known), pins: places.slice(0, depth + 1), refusing };
  }
  return { answers, pins: [], refusing };
}

/**
 * Asserts that the constraints of some rules allow just the answers that their checks do, in both back ends, and that the
 * checks refuse no part of such an answer. Returns what brute force found.
 */
export function compareWithBruteForce(ruleSet, { puzzle, answer: near }, random, { checks } = {}) {
  const board = boardOf(puzzle);
  const found = bruteForce(ruleSet, board, near, random, checks);
  const { answers, pins } = found;
  const story = `with ${pins.length} places pinned, on\n${format(puzzle)}`;
  const sorted = (list) => list.map((answer) => textOf(ruleSet, answer, board)).sort();
  const solve = () => solved(ruleSet, board, answers.length + 1, { pins });
  expect(sorted(told(story, solve)), story).toEqual(sorted(answers));
  const plain = plainBeside(answers, ruleSet, board, answers.length + 1, pins);
  expect(plain.found, `as plain clauses, ${story}`).toEqual(plain.given);
  for (const answer of random.shuffled(answers).slice(0, 10)) {
    const part = partOf(ruleSet, answer, board, random.below(100), random);
    expect(ruleSet.mistakes(part, board), `${textOf(ruleSet, part, board)}\n${story}`).toEqual([]);
  }
  return found;
}

/** The search throws if it finds what a check refuses, and its message should show the board. */
function told(story, work) {
  try {
    return work();
  } catch (error) {
    throw new Error(`${error.message}, ${story}`, { cause: error });
  }
}
