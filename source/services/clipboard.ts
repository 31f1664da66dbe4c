/** OSC 52, which asks the terminal to put a text on the clipboard, even over ssh. */
export const copyingSequence = (text: string): string =>
  `\x1b]52;c;${btoa(String.fromCharCode(...new TextEncoder().encode(text)))}\x07`;
