import type { ForegroundColorName } from 'chalk';
import type { ThemeName } from '../../features/settings/options.js';

/** As chalk counts: 1 is 16 colours, 2 is 256, and 3 is true colour. */
export type ColourDepth = 1 | 2 | 3;

/** Chosen by eye for each depth, since rounding turns a dark green black. */
type Shades = readonly [sixteen: ForegroundColorName, palette: number, exact: string];

const FELT = {
  table: ['green', 22, '#17603c'],
  onTable: ['black', 151, '#b5dcc2'],
  outline: ['black', 71, '#5a9e79'],
  pointer: ['black', 220, '#ffd84d'],
  bar: ['black', 233, '#0c2a1c'],
  text: ['whiteBright', 255, '#f0f5f0'],
  faint: ['white', 108, '#8fb39e'],
  accent: ['yellowBright', 220, '#ffd84d'],
  refusal: ['redBright', 210, '#ff9c8f'],
  paper: ['whiteBright', 231, '#fdfcf6'],

  edge: ['gray', 247, '#a9a79c'],
  back: ['blue', 25, '#27509b'],
  backPattern: ['whiteBright', 111, '#7fa3e3'],
  C: ['black', 16, '#16181d'],
  S: ['black', 16, '#16181d'],
  D: ['red', 160, '#cc1526'],
  H: ['red', 160, '#cc1526'],
  mark: ['blue', 24, '#1d4273'],
  gold: ['yellow', 178, '#e0a818'],
  skin: ['white', 223, '#f5cfa6'],
  cursor: ['yellowBright', 229, '#fff0a0'],
  held: ['yellow', 221, '#ffc65c'],
  target: ['cyanBright', 157, '#b4f2bb'],
  hint: ['cyanBright', 123, '#9fe6ff'],
  lit: ['white', 189, '#ddd3ff'],
  /** The paper of a card that others lie over. */
  shaded: ['white', 251, '#cfcdc2'],
  /** The paper of a face-down card that a puzzle shows. */
  faceDown: ['white', 153, '#b9cdf0'],
  finished: ['black', 233, '#0c2a1c'],
  /** A held card's paper where cards are coloured by rank, so it is like none of those below. */
  heldByRank: ['gray', 25, '#27509b'],
  onRank: ['black', 16, '#16181d'],
  // Grounds for dark ink, one for each rank. With 16 colours, ranks that lie far apart share one.
  rank1: ['redBright', 210, '#ff8f85'],
  rank2: ['magenta', 120, '#8fe388'],
  rank3: ['blueBright', 111, '#8db8ff'],
  rank4: ['yellowBright', 227, '#f5e45c'],
  rank5: ['magentaBright', 213, '#f59cf0'],
  rank6: ['cyanBright', 87, '#6fe8e8'],
  rank7: ['yellow', 215, '#ffb259'],
  rank8: ['white', 250, '#c4c4c4'],
  rank9: ['magenta', 141, '#b79cff'],
  rank10: ['yellowBright', 148, '#b8cf4f'],
  rank11: ['cyan', 73, '#5cbfae'],
  rank12: ['redBright', 218, '#ffc2d6'],
  rank13: ['blueBright', 180, '#cfa57e'],
} satisfies Record<string, Shades>;

export type Role = keyof typeof FELT;

const FOUR_COLOUR: Record<Role, Shades> = {
  ...FELT,
  table: ['black', 237, '#2b3648'],
  onTable: ['white', 252, '#c2cde0'],
  outline: ['white', 244, '#6c7c99'],
  pointer: FELT.accent,
  bar: ['black', 233, '#141a24'],
  finished: ['blue', 233, '#141a24'],
  faint: ['white', 247, '#97a4bd'],
  back: ['red', 89, '#7d2c4c'],
  backPattern: ['whiteBright', 175, '#cf86a3'],
  // Warm for the red suits and cool for the black, so that builds still alternate at a glance.
  D: ['magenta', 166, '#d95f00'],
  C: ['blue', 19, '#0f45b8'],
};

/** Of the terminal's own palette, only the colours that can be read on both white and black. */
const TERMINAL: Partial<Record<Role, ForegroundColorName>> = {
  pointer: 'magenta',
  accent: 'magenta',
  refusal: 'red',
  backPattern: 'blueBright',
  D: 'red',
  H: 'red',
  cursor: 'magenta',
  held: 'magenta',
  target: 'blueBright',
  hint: 'blueBright',
  lit: 'blueBright',
};

/** A rank's name brings its own ground, so it looks the same in every theme that has colour. */
const isOfRanks = (role: Role): boolean => role === 'onRank' || role.startsWith('rank');

export type Theme = {
  /** Cards are solid paper on a table, rather than outlines on the player's background. */
  readonly isFilled: boolean;
  /** With 16 colours, many terminals show bold as another colour. */
  readonly allowsBold: boolean;
  /** The Linux console, with its 16 colours, shows an underline as another colour. */
  readonly allowsUnderline: boolean;
  /** As Ink takes it; nothing for the terminal's own colour. */
  colour(role: Role): string | undefined;
};

export function themeFor(name: ThemeName, depth: ColourDepth): Theme {
  const colour = (role: Role): string => {
    const [sixteen, palette, exact] = (name === 'four-colour' ? FOUR_COLOUR : FELT)[role];
    return depth === 3 ? exact : depth === 2 ? `ansi256(${palette})` : sixteen;
  };
  if (name === 'mono' || name === 'terminal') {
    return {
      isFilled: false,
      allowsBold: true,
      allowsUnderline: depth > 1,
      colour: (role) => (name === 'mono' ? undefined : isOfRanks(role) ? colour(role) : TERMINAL[role]),
    };
  }
  return { isFilled: true, allowsBold: depth > 1, allowsUnderline: depth > 1, colour };
}
