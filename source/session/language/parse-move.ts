import { collect, ok, refuse, type Result } from '../../basics/result.js';
import { didYouMean, quote } from '../../basics/text.js';
import { Card } from '../../cards/card.js';
import { cardWord, parseCard, parseRank, parseSuit } from '../../cards/notation.js';
import type { GameKind } from '../../engine/game.js';
import type { NamedPiles } from '../../engine/pile.js';
import type { MoveCommand, Operand } from './command.js';

const FILLER = new Set(['to', 'on', 'onto', '->', 'from', 'the', 'pile', 'piles', 'table', 'tableau']);

const namedPilesOf = (games: readonly GameKind[]): NamedPiles[] =>
  games.flatMap(({ namedPiles = [] }) => namedPiles);

/** The game in play decides what a pile's word means. Here it only has to be one that some game knows. */
export function parseOperand(word: string, games: readonly GameKind[]): Operand | undefined {
  if (/^\d+$/.test(word)) return { address: word.replace(/^0+(?=\d)/, '') };
  const named = namedPilesOf(games).find(({ words }) => words.includes(word));
  return named ? { address: word, name: named.name } : parseCard(word);
}

/** "w4", "wf" and "5f" as two words. Two numbers would be one, and a number with a suit's letter is a card. */
export function withPilesApart(words: readonly string[], games: readonly GameKind[]): readonly string[] {
  const [word = '', ...rest] = words;
  const parts = /^([a-z])(\d+|[a-z])$|^(\d+)([a-z])$/.exec(word)?.slice(1).filter(Boolean) ?? [];
  const isTwoPiles =
    rest.length === 0 &&
    parts.length > 0 &&
    !parseCard(word) &&
    parts.every((part) => parseOperand(part, games));
  return isTwoPiles ? parts : words;
}

/** Makes one word of "3 of hearts", and drops "to" and the like. */
export function operandWords(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const [word = '', second = '', third = ''] = words.slice(index, index + 3);
    const rank = parseRank(word);
    // "3 h" is not read as a card: a bare number is a pile.
    const suit = second === 'of' ? parseSuit(third) : second.length > 2 ? parseSuit(second) : undefined;
    if (rank !== undefined && suit !== undefined) {
      joined.push(cardWord(Card.of(rank, suit)));
      index += second === 'of' ? 2 : 1;
    } else if (!FILLER.has(word)) {
      joined.push(word);
    }
  }
  return joined;
}

/** `words` are what follows "move", or the whole line if that was left out. */
export function parseMove(
  words: readonly string[],
  otherwise: 'best' | 'default',
  games: readonly GameKind[],
): Result<MoveCommand> {
  const named = operandWords(words);
  const operands = collect(named, (word, index) => {
    const operand = parseOperand(word, games);
    return operand
      ? ok(operand)
      : refuse(`${quote(word)} is not a card or a pile.${suggestion(named, index, games)}`);
  });
  if (!operands.ok) return operands;
  const [source, target, extra] = operands.value;
  if (!source) return refuse('Move what? Name a card and where it goes: "move 3h to 4s".');
  if (extra) return refuse('A move names one card or pile, and one destination: "move 3h to 4s".');
  if (!target && words.at(-1) === 'to') return refuse('Move it where? Name a card or a pile after "to".');
  return ok({ name: 'move', source, target: target ?? otherwise });
}

function suggestion(words: readonly string[], index: number, games: readonly GameKind[]): string {
  const [before = '', word = '', after = ''] = [words[index - 1], words[index], words[index + 1]];
  const card = [before + word, word + after, [...word].reverse().join(''), word.replace(/^1(?=\D)/, 'a')]
    .map(parseCard)
    .find((each) => each !== undefined);
  if (card) return ` Did you mean "${cardWord(card)}"?`;
  const spelledOut = [...namedPilesOf(games).flatMap((piles) => piles.words), 'to'].filter(
    (each) => each.length > 1,
  );
  return didYouMean(word, spelledOut) || ' Cards are written 3h, 10c or qs.';
}
