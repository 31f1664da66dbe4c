import { entryOf, remembering } from '../../basics/memo.js';

/** Each part is the terminal's code for it. There is one object for each style, so `===` compares them. */
export type Style = {
  readonly foreground: string;
  readonly background: string;
  readonly weight: string;
  readonly inverse: string;
  readonly underline: string;
};

const styles = new Map<string, Style>();
const interned = (style: Style): Style => entryOf(styles, Object.values(style).join(), () => style);

export const NO_STYLE = interned({
  foreground: '39',
  background: '49',
  weight: '22',
  inverse: '27',
  underline: '24',
});

const stylesAfter = remembering((before: Style) =>
  remembering((parameters: string) => change(before, parameters)),
);

/** `parameters` is what stands between `Esc [` and `m`. Styles that the game never uses are ignored. */
export const styleAfter = (before: Style, parameters: string): Style => stylesAfter(before)(parameters);

function change(before: Style, parameters: string): Style {
  const codes = parameters.split(';').map(Number);
  let style = { ...before };
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    const isExtended = code === 38 || code === 48;
    const text = [code, ...codes.splice(0, !isExtended ? 0 : codes[0] === 5 ? 2 : 4)].join(';');
    const tens = Math.floor(code / 10);
    if (code === 0) style = { ...NO_STYLE };
    else if (code === 1 || code === 2 || code === 22) style.weight = text;
    else if (code === 7 || code === 27) style.inverse = text;
    else if (code === 4 || code === 24) style.underline = text;
    else if (tens === 3 || tens === 9) style.foreground = text;
    else if (tens === 4 || tens === 10) style.background = text;
  }
  return interned(style);
}

/** Sends only the parts that differ. */
export function codesBetween(from: Style, to: Style): string {
  if (from === to) return '';
  if (to === NO_STYLE) return '\x1b[0m';
  let codes = '';
  // Bold and dim would add up, unless the one before is ended. So would a bright colour's, on the Linux console.
  const leavesBright = from.foreground.startsWith('9') && from.foreground !== to.foreground;
  if (from.weight !== to.weight || leavesBright) {
    const mustEnd = to.weight !== NO_STYLE.weight && (from.weight !== NO_STYLE.weight || leavesBright);
    codes += mustEnd ? `;${NO_STYLE.weight};${to.weight}` : `;${to.weight}`;
  }
  if (from.inverse !== to.inverse) codes += `;${to.inverse}`;
  if (from.underline !== to.underline) codes += `;${to.underline}`;
  const losesBright = from.weight !== to.weight && to.foreground.startsWith('9');
  if (from.foreground !== to.foreground || losesBright) codes += `;${to.foreground}`;
  if (from.background !== to.background) codes += `;${to.background}`;
  return `\x1b[${codes.slice(1)}m`;
}
