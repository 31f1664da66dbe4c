import { defineConfig } from 'vitest/config';
import { SUBSTITUTIONS } from '../scripts/substitutions.js';

export default defineConfig({
  // Ink's source maps name files that it does not ship, and Vite would warn of each.
  logLevel: 'error',
  // Components are tested on Ink as the bundle ships it.
  plugins: [
    {
      name: 'substitutions',
      enforce: 'pre',
      load: (path) => SUBSTITUTIONS.find(({ module }) => module.test(path.replace(/\?.*/, '')))?.code,
    },
    {
      // Vitest reads an import through a getter at every use, which makes the searches several times slower.
      name: 'imports-read-once',
      enforce: 'post',
      transform(code, path) {
        if (!/source.(games.\w+.(solver|coach)|search)/.test(path)) return undefined;
        let count = 0;
        return code.replace(
          /^import (\{[^}]*\}) from (.*);$/gm,
          (_, names, from) =>
            `import * as $${++count} from ${from}; const ${names.replaceAll(' as ', ': ')} = $${count};`,
        );
      },
    },
  ],
  test: {
    server: { deps: { inline: [/node_modules.(ink|widest-line|wrap-ansi|cli-truncate|string-width)/] } },
    include: ['test/**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    // Only a hang should reach this: no test judges speed.
    testTimeout: process.env.LONG_RUN ? 0 : 120_000,
  },
});
