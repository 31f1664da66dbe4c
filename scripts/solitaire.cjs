#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');

/*
 * The `solitaire` command. npm 12 links a clone without building it, and makes no command for a file that is
 * missing, so this one is kept in the repository and builds the game on first use.
 */
const root = join(__dirname, '..');
const program = join(root, 'dist/cli.js');
if (!existsSync(program)) {
  require('node:child_process').execSync('npm run --silent setup', { cwd: root, stdio: ['ignore', 2, 2] });
}
require(program);
