import { expect, test } from 'vitest';
import { withConstants } from '../../scripts/constants.js';

test('a top-level variable that nothing assigns to becomes a constant', () => {
  const bundle = 'var a = [1], b = 2, { c } = a, d;\na[0] = 3; a.x++; b += 1;\nvar text = `\nvar e = 1`;';
  expect(withConstants(bundle)).toBe(
    '\nconst a = [1];\nvar b = 2;\nconst { c } = a;\nvar d;\na[0] = 3; a.x++; b += 1;\nconst text = `\nvar e = 1`;\n',
  );
});

test.each(['a = 2', 'a ??= 2', 'a++', '--a', '[, ...a] = []', '({ a } = {})', 'for (a of []);'])(
  'one that is changed by %s does not',
  (change) => expect(withConstants(`var a = 1; function f() { ${change} }`)).toContain('var a = 1;'),
);
