import { Card } from '../../cards/card.js';
import { cardWord, parseCard } from '../../cards/notation.js';
import { unnamedCards } from '../../engine/knowledge.js';
import { legalTransfers } from '../../engine/legal-moves.js';
import { pileShowing } from '../../engine/position.js';
import { OUTCOME_WORDS } from '../../features/records/game-list.js';
import { settingsIn } from '../../features/settings/options.js';
import { type Match, positionOf } from '../../match/match.js';
import { cardQuestion } from '../../match/notices.js';
import { targetWord } from '../../notation/move-text.js';
import type { Session } from '../session.js';
import { COMMAND_NAMES, findCommand } from './command-table.js';
import { wordsOf } from './parse-command.js';
import { operandWords, parseOperand } from './parse-move.js';
import { DEAL_WORDS } from './parse-new-game.js';
import { addressIn } from './resolve-move.js';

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
  if (first === undefined) return [...COMMAND_NAMES, ...nextMoveWords(session.match, [])];
  const options = settingsIn(session);
  switch (findCommand(first)?.name) {
    case undefined:
      return nextMoveWords(session.match, words);
    case 'move':
    case 'why':
      return nextMoveWords(session.match, rest);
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

function nextMoveWords(match: Match, words: readonly string[]): string[] {
  const [{ kind }, position] = [match.game, positionOf(match)];
  const [sourceWord, target] = operandWords(words);
  const moves = legalTransfers(position);
  if (sourceWord === undefined) return moves.map(({ card }) => cardWord(card));
  if (target !== undefined) return [];
  const source = parseOperand(sourceWord, [kind]);
  const isFromSource = (card: Card): boolean => {
    const pile = pileShowing(position, card);
    return source instanceof Card
      ? card === source
      : pile.ok && source !== undefined && pile.value.address === addressIn(kind, source);
  };
  return moves.filter(({ card }) => isFromSource(card)).map((move) => targetWord(position, move));
}
