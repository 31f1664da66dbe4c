/*
 * Parts of a sentence that each front end words in its own way. Any layer may put one in a message, and the front
 * end has it filled in by `worded`. They are fenced by Unicode's noncharacters, which are meant for a program's own
 * use. `printable` takes those out of the player's words, so nothing that the player wrote can pass for a part.
 */

const [COMMAND, TYPED, VERBATIM, END] = ['\ufdd0', '\ufdd1', '\ufdd2', '\ufdd3'];
const [IN_LINES, ON_SCREEN, END_OF_CHOICE] = ['\ufdd4', '\ufdd5', '\ufdd6'];

const CHOICE = new RegExp(`${IN_LINES}(.*?)${ON_SCREEN}(.*?)${END_OF_CHOICE}`, 'gs');
const PART = new RegExp(`([${COMMAND}${TYPED}${VERBATIM}].*?)${END}`, 's');

/** A command for the player to give, by its key if it has one. */
export const toGive = (line: string): string => COMMAND + line + END;

/** A command whose spelling is the point, so no key stands for it. */
export const toType = (line: string): string => TYPED + line + END;

/** The player's own text, such as a file's name, which no front end may respell. It must be printable. */
export const verbatim = (text: string): string => VERBATIM + text + END;

/** For what line mode says in one way and the full screen in another. */
export const inLinesOrOnScreen = (lines: string, screen: string): string =>
  IN_LINES + lines + ON_SCREEN + screen + END_OF_CHOICE;

/** How a front end fills in the parts. */
export type Wording = {
  readonly isScreen: boolean;
  toGive(line: string): string;
  toType(line: string): string;
  /** Everything between the parts. */
  prose(text: string): string;
};

const inQuotes = (line: string): string => `"${line}"`;

/** For line mode, the command line and the library, which have no keys. */
export const WITHOUT_KEYS: Wording = {
  isScreen: false,
  toGive: inQuotes,
  toType: inQuotes,
  prose: (text) => text,
};

export function worded(text: string, wording = WITHOUT_KEYS): string {
  const fill = (part: string): string => {
    const body = part.slice(1);
    return part.startsWith(COMMAND)
      ? wording.toGive(body)
      : part.startsWith(TYPED)
        ? wording.toType(body)
        : body;
  };
  return text
    .replace(CHOICE, wording.isScreen ? '$2' : '$1')
    .split(PART)
    .map((piece, index) => (index % 2 === 0 ? wording.prose(piece) : fill(piece)))
    .join('');
}
