import { Card } from '../../cards/card.js';
import { cardWord, parseCard } from '../../cards/notation.js';
import { unnamedCards } from '../../engine/knowledge.js';
import { legalTransfers } from '../../engine/legal-moves.js';
import { pileShowing, type Position } from '../../engine/position.js';
import { positionOf } from '../match.js';
import { cardQuestion } from '../naming.js';
import { OUTCOME_WORDS } from '../records/game-list.js';
import type { Session } from '../session.js';
import { allOptions } from '../settings.js';
import { COMMAND_NAMES, findCommand } from './command-table.js';
import { targetWord } from './move-text.js';
import { DEAL_WORDS, wordsOf } from './parse-command.js';
import { operandWords, parseOperand } from './parse-move.js';

/** The words that the last word of a half-typed line could become. Cards come only from legal moves. */
export function completions(session: Session, line: string): string[] {
  const words = wordsOf(line);
  const begun = /\s$/.test(line) ? '' : (words.pop() ?? '');
  return [...new Set(nextWords(session, words))].filter((word) => word.startsWith(begun));
}

function nextWords(session: Session, words: readonly string[]): readonly string[] {
  const position = positionOf(session.match);
  const [first, ...rest] = words;
  const unseen = cardQuestion(session.match) ? unnamedCards(position).map(cardWord) : undefined;
  if (unseen && (first === undefined || first === 'is' || parseCard(first))) {
    return unseen.filter((card) => !words.includes(card));
  }
  if (first === undefined) return [...COMMAND_NAMES, ...nextMoveWords(position, [])];
  const options = allOptions(session.games);
  switch (findCommand(first)?.name) {
    case undefined:
      return nextMoveWords(position, words);
    case 'move':
    case 'why':
      return nextMoveWords(position, rest);
    case 'newgame':
      return [...session.games.map(({ name }) => name), ...DEAL_WORDS].filter((word) => !rest.includes(word));
    case 'history':
      return [...session.games.map(({ name }) => name), ...Object.values(OUTCOME_WORDS)];
    case 'stats':
      return rest.length === 0 ? ['reset'] : [];
    case 'help':
      return rest.length === 0 ? COMMAND_NAMES : [];
    case 'set':
      if (rest.length === 0) return options.map(({ name }) => name);
      return options.find(({ name }) => name === rest.join(' '))?.choices ?? [];
    default:
      return [];
  }
}

function nextMoveWords(position: Position, words: readonly string[]): string[] {
  const [sourceWord, target] = operandWords(words);
  const moves = legalTransfers(position);
  if (sourceWord === undefined) return moves.map(({ card }) => cardWord(card));
  if (target !== undefined) return [];
  const source = parseOperand(sourceWord);
  const isFromSource = (card: Card): boolean => {
    const pile = pileShowing(position, card);
    return source instanceof Card ? card === source : pile.ok && pile.value.address === source?.address;
  };
  return moves.filter(({ card }) => isFromSource(card)).map((move) => targetWord(position, move));
}
