import { readdirSync, readFileSync } from 'node:fs';

type Manifest = { name: string; version: string; license?: string; author?: string | { name: string } };

/** The licence of every package that has a file among the bundles' inputs. */
export function licenceNotices(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  return (
    ['The files in this folder contain code from these packages.', ...notices].join(
      `\n\n${'-'.repeat(78)}\n\n`,
    ) + '\n'
  );
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(
    readFileSync(`${folder}/package.json`, 'utf8'),
  ) as Manifest;
  const file = readdirSync(folder).find((each) => /^(licen[cs]e|copying)/i.test(each));
  const text = file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : mitLicence(folder, license, author);
  return `${name} ${version} (${license})\n\n${text}`;
}

/** For a package that names the MIT licence but ships no copy of it. */
function mitLicence(folder: string, license: string | undefined, author: Manifest['author']): string {
  if (license !== 'MIT' || !author) throw new Error(`${folder} ships no licence file`);
  const holder = typeof author === 'string' ? author : author.name;
  return readFileSync('node_modules/react/LICENSE', 'utf8')
    .replace(/^Copyright.*/m, `Copyright (c) ${holder}`)
    .trim();
}
