#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { URL } from 'node:url';

/*
 * The `solitaire` command. npm 12 links a clone without building it, and makes no command for a file that is
 * missing, so this one is kept in the repository and builds the game on first use.
 */
const program = new URL('../dist/cli.js', import.meta.url);
if (!existsSync(program)) {
  const { execSync } = await import('node:child_process');
  execSync('npm run --silent setup', { cwd: new URL('..', import.meta.url), stdio: ['ignore', 2, 2] });
}
await import(program.href);
