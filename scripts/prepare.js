import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import process from 'node:process';
import { build, install } from './setup-steps.js';

/*
 * npm runs this to build the package when it installs it from git. It is plain JavaScript because for
 * `npm install --global <git URL>` npm passes --global on to the install in its temporary clone: the build
 * tools are then missing, and the package's own folder has become a link to a clone that is about to go.
 */
function replaceLinkToClone() {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const folder = join(
    process.env.npm_config_global_prefix ?? '',
    lib,
    'node_modules',
    process.env.npm_package_name ?? '',
  );
  const isLink = existsSync(folder) && lstatSync(folder).isSymbolicLink();
  if (!isLink || realpathSync(folder) !== realpathSync('.')) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

// npm clones into its cache. A checkout elsewhere is linked on purpose, and is left as it is.
const cache = process.env.npm_config_cache ?? '';
if (existsSync(cache) && realpathSync('.').startsWith(realpathSync(cache) + sep)) replaceLinkToClone();
if (!existsSync('node_modules/tsx')) install();
build();
