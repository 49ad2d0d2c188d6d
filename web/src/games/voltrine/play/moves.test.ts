import { expect, test } from 'vitest';
import type { View } from '../types';
import { hintedMove, movesOf } from './moves';

const sides = [{ reserve: ['mask', 'poison+1', 'mask'] }, { reserve: [] }];
const view = { seat: 0, player: 0, sides, gardens: [7, 3, null, 7] } as unknown as View;

test('either twin in the Gardens or the Workshop plays the action that names it', () => {
  const sources = (action: string) => movesOf(view, action).map(({ from }) => from);
  expect(sources('redeploy:gardens7:walls1')).toEqual(['cell1', 'cell4']);
  expect(sources('equip:mask:court2')).toEqual(['own.reserve1', 'own.reserve3']);
});

test('a hint for the far side starts on the far side', () => {
  expect(hintedMove({ ...view, seat: null, player: 1 }, 'attack:backstage2:court1')).toMatchObject({
    from: 'foe.backstage2',
    to: 'own.court1',
  });
});
