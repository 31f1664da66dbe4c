import chalk, { type ChalkInstance, type ForegroundColorName } from 'chalk';
import { createContext, useContext } from 'react';
import { BoundedMap, entryOf } from '../../basics/memo.js';
import { capitalised } from '../../basics/text.js';
import type { ThemeName } from '../../features/settings/options.js';
import { ASCII_GLYPHS, type Glyphs, UNICODE } from './glyphs.js';
import { type ColourDepth, type Role, type Theme, themeFor } from './themes.js';

const MOST_PICTURES = 2000;

export type Paint = {
  readonly ink?: Role;
  readonly on?: Role;
  readonly isBold?: boolean;
  readonly isDim?: boolean;
  readonly isInverse?: boolean;
  readonly isUnderlined?: boolean;
};

/** A theme with a character set: all that decides how things are drawn. */
export class Look {
  readonly theme: Theme;
  readonly glyphs: Glyphs;
  /** Of cards, by all that decides them. */
  readonly pictures = new BoundedMap<string, string>(MOST_PICTURES);
  private readonly brushes = new Map<string, ChalkInstance>();

  constructor(
    readonly themeName: ThemeName,
    readonly depth: ColourDepth,
    readonly isAscii: boolean,
    /** Where suits don't matter, cards are coloured by rank. */
    readonly isByRank = false,
  ) {
    this.theme = themeFor(themeName, depth);
    this.glyphs = isAscii ? ASCII_GLYPHS : UNICODE;
  }

  /** Equal paints give the same brush. */
  brush({ ink, on, isBold, isDim, isInverse, isUnderlined }: Paint): ChalkInstance {
    const key = `${ink},${on},${isBold},${isDim},${isInverse},${isUnderlined}`;
    return entryOf(this.brushes, key, () => {
      const inked = withColour(chalk, ink && this.theme.colour(ink), false);
      let brush = withColour(inked, on && this.theme.colour(on), true);
      if (isBold && this.theme.allowsBold) brush = brush.bold;
      // Filled themes have faint colours of their own.
      if (isDim && !this.theme.isFilled) brush = brush.dim;
      if (isInverse) brush = brush.inverse;
      return isUnderlined ? brush.underline : brush;
    });
  }
}

function withColour(brush: ChalkInstance, colour: string | undefined, isBackground: boolean): ChalkInstance {
  if (colour === undefined) return brush;
  if (colour.startsWith('#')) return brush[isBackground ? 'bgHex' : 'hex'](colour);
  const [, number] = /^ansi256\((\d+)\)$/.exec(colour) ?? [];
  if (number) return brush[isBackground ? 'bgAnsi256' : 'ansi256'](Number(number));
  return brush[(isBackground ? `bg${capitalised(colour)}` : colour) as ForegroundColorName];
}

export const LookContext = createContext(new Look('felt', 3, false));

export const useLook = (): Look => useContext(LookContext);
