import { ON, type Choices } from '../../engine/option.js';
import { ASCII, PLAIN, THEME } from '../../session/settings.js';
import type { ColourDepth } from '../looks/themes.js';

type Environment = Readonly<Record<string, string | undefined>>;

/** What the environment asks for. It wins over remembered settings, and a flag wins over it. */
export function choicesOfEnvironment(env: Environment): Choices {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return {
    ...(env.NO_COLOR ? { [THEME.name]: 'mono' } : {}),
    ...(locale && !/utf-?8/i.test(locale) ? { [ASCII.name]: ON } : {}),
    ...(env.TERM === 'dumb' ? { [PLAIN.name]: ON } : {}),
  };
}

/** Asked without the variables that turn colour off: whether there is colour is up to the theme. */
export function colourDepthOf(stream: NodeJS.WriteStream, env: Environment): ColourDepth {
  const { TERM, COLORTERM, TERM_PROGRAM, TERM_PROGRAM_VERSION } = env;
  if (COLORTERM === 'truecolor' || COLORTERM === '24bit') return 3;
  const bits = stream.getColorDepth({ TERM, TERM_PROGRAM, TERM_PROGRAM_VERSION });
  return bits >= 24 ? 3 : bits >= 8 || TERM?.includes('256') ? 2 : 1;
}
