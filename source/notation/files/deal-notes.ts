import { ok, type Result } from '../../basics/result.js';
import { quote } from '../../basics/text.js';
import type { Order, TextLine } from '../../engine/formats.js';
import type { GameKind } from '../../engine/game.js';
import type { Choices } from '../../engine/option.js';
import { cardCount } from '../layout-extent.js';
import { atLine, refuseAt } from '../layout.js';
import { readRulesText, ruleWords } from '../rules-text.js';

/** A line that says something about a deal: "Rules: Vegas", "Draw: 3", "Game: FreeCell", "Order: rows". */
export type Note = { readonly line: TextLine } & (
  | { readonly about: 'rules'; readonly text: string; readonly kind: GameKind | undefined }
  | { readonly about: 'order'; readonly order: Order | undefined }
);

const LABELLED = /^\W*([a-z][a-z ]{0,20}?)["']?\s*[:=](.*)$/is;
const LONGEST_TITLE = 200;

export function noteOn(line: TextLine, games: readonly GameKind[]): Note | undefined {
  const [, typed = '', rest = line.text] = LABELLED.exec(line.text) ?? [];
  const label = typed.toLowerCase();
  const onRules = (text: string): Note => {
    const words = ruleWords(text);
    return { line, about: 'rules', text, kind: games.find((kind) => words.includes(kind.name)) };
  };
  if (label === 'order') {
    const [, word] = /^\W*(?:in |by )?(row|pile)/i.exec(rest) ?? [];
    return {
      line,
      about: 'order',
      order: word === undefined ? undefined : /row/i.test(word) ? 'rows' : 'piles',
    };
  }
  if (/\brules?$/.test(label)) return onRules(rest);
  if (label === '' || label === 'game') {
    // A title counts if it says nothing but a game and its rules, and a "Game:" line if it starts with a game.
    if (rest.length > LONGEST_TITLE || !/[a-z]{4}/i.test(rest)) return undefined;
    if (games.some((kind) => readRulesText(rest, kind).ok)) return onRules(rest);
    const words = label === 'game' ? ruleWords(rest) : [];
    const kind = games.find(({ name }) => name === words[0]);
    return kind && onRules(kind.options.some(({ name }) => words.includes(name)) ? rest : kind.name);
  }
  // "Cells: 2" is a rule, but "Cells: 2H" and "Cells: - -" are piles.
  const isRule = games.some(({ options }) => options.some(({ name }) => name === label.split(' ')[0]));
  return isRule && /^["']?\s*\w/.test(rest) && !/empty/i.test(rest) && cardCount([line]) === 0
    ? onRules(`${label} ${rest}`)
    : undefined;
}

/** All that the notes of one deal say of its rules. They may not contradict each other. */
export function rulesOfNotes(notes: readonly Note[], kind: GameKind): Result<Choices> {
  const rules: Record<string, string> = {};
  for (const note of notes) {
    if (note.about !== 'rules') continue;
    const { number } = note.line;
    if (note.kind && note.kind !== kind) {
      return refuseAt(number, `it names ${note.kind.name}, but the cards are laid out for ${kind.name}.`);
    }
    const read = atLine(number, readRulesText(note.text, kind));
    if (!read.ok) return read;
    for (const [name, value] of Object.entries(read.value)) {
      if ((rules[name] ??= value) !== value) {
        return refuseAt(number, `${name} is ${quote(value)} here, but ${quote(rules[name])} above.`);
      }
    }
  }
  return ok(rules);
}
