/** In a file name, `#` starts a comment only when it stands alone, so that "game #1" is a name. */
const COMMENT = /(^|\s)#(\s.*)?$/s;
const QUOTED = /^(?:"(.*)"|'(.*)'|“(.*)”|‘(.*)’)\s*(?:#.*)?$/s;
const WINDOWS_PATH = /^(?:[a-z]:|\.{1,2}|~)\\|^\\\\\w/i;
const ESCAPED = /\\([^\w./])/g;

/** A file name as it is typed, or as a terminal writes a file that is dropped on it: quoted, escaped or as a URL. */
export function parsePath(text: string): string {
  const quoted = QUOTED.exec(text);
  if (quoted) return fromUrl(quoted.slice(1).join('').replaceAll("'\\''", "'"));
  const bare = text.replace(COMMENT, '').trimEnd();
  return fromUrl(WINDOWS_PATH.test(bare) ? bare.replaceAll('\\ ', ' ') : bare.replace(ESCAPED, '$1'));
}

function fromUrl(path: string): string {
  const [, encoded] = /^file:\/\/(?:localhost)?(?:\/(?=[a-z]:))?(\/.*|[a-z]:.*)$/is.exec(path) ?? [];
  try {
    return encoded === undefined ? path : decodeURIComponent(encoded);
  } catch {
    return path;
  }
}
