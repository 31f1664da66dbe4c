import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import process from 'node:process';

/*
 * Installs and builds, each only if something has changed. A step that has finished leaves a stamp: a fingerprint of
 * what it started from and of what it made. It is plain JavaScript, since it runs before anything is installed.
 */
const STAMPS = 'node_modules/.cache/solitaire';
const MANIFESTS = ['package.json', 'package-lock.json'];
const SOURCES = [...MANIFESTS, 'tsconfig.json', 'cli.tsx', 'source', 'scripts'];
const UNDER_WAY = 'under way';
/** A shell ends with 128 plus the number of the signal that killed its command. */
const LAST_SIGNAL = 31;

export function install() {
  // npm would take a package that a killed install had half unpacked for a whole one.
  if (stampOf('install') === UNDER_WAY) rmSync('node_modules', { recursive: true, force: true });
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const installed = Object.keys(packages).map((folder) => `./${folder}/package.json`);
  // For `npm install --global <git URL>`, npm passes --global on to the scripts in its temporary clone.
  const flags = '--global=false --prefix . --no-save --include=dev --ignore-scripts --no-audit --no-fund';
  runIfStale('install', `npm install ${flags} --loglevel=error`, MANIFESTS, installed);
}

export const build = () => runIfStale('build', 'npm run --silent build', SOURCES, ['dist']);

function runIfStale(step, command, inputs, outputs) {
  // Taken first, so that an edit made while the step runs is not mistaken for part of it.
  const before = `${process.version} ${process.platform} ${process.arch} ${fingerprint(inputs)}`;
  const stamp = () => `${before} ${fingerprint(outputs)}`;
  if (stampOf(step) === stamp()) return;
  setStamp(step, UNDER_WAY);
  // Standard input and output are the game's, and may be pipes.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  const wasKilled = status === null || (status > 128 && status <= 128 + LAST_SIGNAL);
  if (!wasKilled) setStamp(step, status === 0 ? stamp() : 'failed');
  if (status !== 0) process.exit(status ?? 1);
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    const stat = statSync(path, { throwIfNoEntry: false });
    if (stat?.isFile()) hash.update(`${path} ${stat.size}\n`).update(readFileSync(path));
    if (stat?.isDirectory()) for (const name of readdirSync(path).sort()) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest('hex');
}

const stampOf = (step) => existsSync(`${STAMPS}/${step}`) && readFileSync(`${STAMPS}/${step}`, 'utf8');

function setStamp(step, text) {
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(`${STAMPS}/${step}`, text);
}
