import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Queue } from '../../source/basics/queue.js';
import { Stack } from '../../source/basics/stack.js';

const operations = fc.array(fc.option(fc.integer(), { freq: 2 }), { maxLength: 60 });

test('a stack behaves as the end of an array, and earlier stacks never change', () => {
  fc.assert(
    fc.property(operations, (steps) => {
      const versions = [[new Stack(), []]];
      for (const item of steps) {
        const [stack, model] = versions.at(-1);
        if (item !== null) versions.push([stack.push(item), [...model, item]]);
        else if (!stack.isEmpty) versions.push([stack.pop(), model.slice(0, -1)]);
      }
      for (const [stack, model] of versions) {
        expect([stack.bottomToTop(), [...stack], stack.top, stack.size]).toEqual([
          model,
          model.toReversed(),
          model.at(-1),
          model.length,
        ]);
      }
    }),
    { seed: 1 },
  );
});

test('a queue behaves as both ends of an array, and earlier queues never change', () => {
  fc.assert(
    fc.property(operations, (steps) => {
      const versions = [[new Queue(), []]];
      for (const item of steps) {
        const [queue, model] = versions.at(-1);
        if (item !== null) versions.push([queue.enqueue(item), [...model, item]]);
        else if (!queue.isEmpty) versions.push([queue.dequeue(), model.slice(1)]);
      }
      for (const [queue, model] of versions) {
        expect([[...queue], queue.front, queue.size]).toEqual([model, model[0], model.length]);
      }
    }),
    { seed: 1 },
  );
});

test('taking from an empty structure is a fault', () => {
  expect(() => new Stack().push(1).pop(2)).toThrow(RangeError);
  expect(() => new Queue().dequeue()).toThrow(RangeError);
});
