import { expect, test } from 'vitest';
import * as tree from './tree.svelte';

/** A capital letter opens a turn. */
function play(from: tree.Place, letters: string): tree.Place {
  return [...letters].reduce((place, one) => tree.grow(place, one, /[A-Z]/.test(one)), from);
}

function grown(...lines: string[]) {
  const root = new tree.Turn();
  return { root, ends: lines.map((line) => play(tree.endOf(root), line)) };
}

const outline = (root: tree.Turn) =>
  tree.listed(root).map(({ after, actions }) => `${after ?? ''}${actions.join('')}`);
const spelled = (place: tree.Place) => tree.actionsTo(place).join('');

test('a line that is there is followed, and one that parts from it is a variation', () => {
  const { root, ends } = grown('AbcDe', 'AbcDe', 'AbxF', 'AbcG', 'Ab');
  expect(outline(root)).toEqual(['Abc', '0De', '0G', 'Abx', '3F']);
  expect(ends.map(spelled)).toEqual(['AbcDe', 'AbcDe', 'AbxF', 'AbcG', 'Ab']);
});

test('steps and turns lead along the main line, and stop at its ends', () => {
  const { root, ends } = grown('AbDe', 'AbG');
  const start = tree.endOf(root);
  expect(spelled(tree.stepOn(tree.turnOn(start)))).toBe('AbD');
  expect(spelled(tree.turnOn(tree.stepOn(start)))).toBe('Ab');
  expect(spelled(tree.stepBack(ends[1]))).toBe('Ab');
  expect(spelled(tree.turnBack(tree.stepBack(ends[0])))).toBe('Ab');
  expect(spelled(tree.nextVariation(ends[1]))).toBe('AbDe');
  expect([tree.stepBack(start), tree.turnBack(start)]).toEqual([start, start]);
  expect([tree.stepOn(ends[0]), tree.turnOn(ends[0])]).toEqual([ends[0], ends[0]]);
});

test('a variation is promoted one branching at a time', () => {
  const { root, ends } = grown('AB', 'CD', 'CEF');
  const mainLine = () => tree.mainLineFrom(root).flatMap((turn) => turn.actions);
  tree.promote(ends[2].turn);
  expect(mainLine()).toEqual(['A', 'B']);
  tree.promote(ends[2].turn);
  expect(mainLine()).toEqual(['C', 'E', 'F']);
  expect(tree.branchOf(ends[2].turn)).toBeUndefined();
});

test('a tree comes back from its list, notes and order included', () => {
  const { root, ends } = grown('AbD', 'AbE', 'Ax');
  ends[1].turn.note = 'better';
  tree.promote(ends[1].turn);
  expect(tree.listed(tree.planted(tree.listed(root)))).toEqual([
    { after: null, actions: ['A', 'b'] },
    { after: 0, actions: ['E'], note: 'better' },
    { after: 0, actions: ['D'] },
    { after: null, actions: ['A', 'x'] },
  ]);
});
