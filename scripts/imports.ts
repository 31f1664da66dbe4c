import { createRequire, isBuiltin } from 'node:module';
import type { Plugin } from 'esbuild';

/** Node takes a while to load these, and the first frame calls none of them. */
const LOADED_ON_FIRST_CALL = /^(node:)?(child_process|module|timers\/promises|worker_threads)$/;
const REACT = /^react(\/jsx-runtime)?$/;
/** A start without flags never calls it. */
const LATE_MEOW = "export default (options) => require('meow').default(options);";

/** A module that passes on a CommonJS one name by name, so that the bundle keeps only the names in use. */
function passingOn(path: string): string {
  const properties = Object.getOwnPropertyDescriptors(createRequire(import.meta.url)(path));
  const exported = Object.entries(properties)
    .filter(([name, { enumerable }]) => enumerable && /^[a-z]\w*$/i.test(name))
    .map(([name, { value }]) =>
      typeof value === 'function' && LOADED_ON_FIRST_CALL.test(path)
        ? `export function ${name}(...given) {
             return new.target ? new (load().${name})(...given) : load().${name}(...given);
           }`
        : `export const ${name} = /* @__PURE__ */ valueOf('${name}');`,
    );
  return [
    `const load = () => require('${path}');`,
    'const valueOf = (name) => load()[name];',
    'export default /* @__PURE__ */ load();',
    ...exported,
  ].join('\n');
}

/**
 * The program runs as a script, where `import` is not allowed, so Node's own modules come by `require`. Left to
 * itself, esbuild would also copy all of such a module, and of React, for each file that imports it.
 */
export const importsByRequire: Plugin = {
  name: 'imports-by-require',
  setup(build) {
    build.onResolve({ filter: /^[a-z]/ }, ({ path, kind }) =>
      kind === 'import-statement' && (isBuiltin(path) || REACT.test(path) || path === 'meow')
        ? { path, namespace: 'required' }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: path === 'meow' ? LATE_MEOW : passingOn(path),
      resolveDir: '.',
    }));
  },
};
