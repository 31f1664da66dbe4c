import { ON, type Choices } from '../../engine/option.js';
import { ASCII, PLAIN, THEME } from '../../features/settings/options.js';
import type { ColourDepth } from '../looks/themes.js';

type Environment = Readonly<Record<string, string | undefined>>;

/** They always have true colour, and say so in TERM, which unlike COLORTERM survives ssh and sudo. */
const TRUE_COLOUR_TERMS = /kitty|ghostty|alacritty|^foot|wezterm|contour|-direct/;
/** As Node reads FORCE_COLOR. Any other value turns colour off. */
const FORCED_DEPTHS = new Map<string | undefined, ColourDepth>([
  ['', 1],
  ['true', 1],
  ['1', 1],
  ['2', 2],
  ['3', 3],
]);

/** A wish for no colour yields to a theme that the player has set. What the terminal cannot do yields only to a flag. */
export function choicesOfEnvironment(env: Environment): { suggested: Choices; demanded: Choices } {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // The Linux console speaks UTF-8, but its usual font has no suit signs.
  const lacksSigns = env.TERM?.startsWith('linux') || (locale && !/utf-?8/i.test(locale));
  const isColourless = env.FORCE_COLOR === undefined ? env.NO_COLOR : !FORCED_DEPTHS.has(env.FORCE_COLOR);
  return {
    suggested: isColourless ? { [THEME.name]: 'mono' } : {},
    demanded: {
      ...(lacksSigns ? { [ASCII.name]: ON } : {}),
      ...(env.TERM === 'dumb' ? { [PLAIN.name]: ON } : {}),
    },
  };
}

/** How many colours there are. Whether they are used is up to the theme. */
export function colourDepthOf(
  stream: Pick<NodeJS.WriteStream, 'getColorDepth'>,
  env: Environment,
): ColourDepth {
  const { TERM = '', COLORTERM, TERM_PROGRAM, TERM_PROGRAM_VERSION } = env;
  const forced = FORCED_DEPTHS.get(env.FORCE_COLOR);
  if (forced) return forced;
  // GNU screen 4 passes on what the outer terminal claims, but misreads true colour as other styles.
  if (env.STY || (TERM.startsWith('screen') && !env.TMUX)) return TERM.includes('256') ? 2 : 1;
  if (COLORTERM === 'truecolor' || COLORTERM === '24bit' || TRUE_COLOUR_TERMS.test(TERM)) return 3;
  const bits = stream.getColorDepth({ TERM, TERM_PROGRAM, TERM_PROGRAM_VERSION });
  return bits >= 24 ? 3 : bits >= 8 || TERM.includes('256') ? 2 : 1;
}

/** On Windows, Node passes mouse reports on only from 22.17 and 24.2. */
export function hasMouse(system: NodeJS.Platform, nodeVersion: string): boolean {
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  return system !== 'win32' || major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}
