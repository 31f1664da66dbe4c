import { expect, test } from 'vitest';
import { ABSENT, SeenTable } from '../../source/search/seen-table.js';

test('keeps every key and value as it grows', () => {
  const table = new SeenTable(2, 1);
  const numbers = Array.from({ length: 5000 }, (_, index) => index);
  for (const number of numbers) {
    table.key.set([number % 7, -number]);
    table.setValue(table.add(), 0, number * 3);
  }
  const values = numbers.map((number) => {
    table.key.set([number % 7, -number]);
    return table.value(table.find(), 0);
  });
  expect(values).toEqual(numbers.map((number) => number * 3));
  table.key.set([1, 0]);
  expect(table.find()).toBe(ABSENT);
});

test('a key added twice is one entry, and the table is full at its limit in bytes', () => {
  const table = new SeenTable(1, 1, 16);
  expect([table.add(), table.add(), table.isFull]).toEqual([0, 0, false]);
  table.key[0] = 9;
  expect([table.add(), table.isFull]).toEqual([1, true]);
});
