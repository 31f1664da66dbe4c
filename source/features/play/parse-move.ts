import { toGive, toType } from '../../basics/phrases.js';
import { collect, ok, refuse, type Result } from '../../basics/result.js';
import { didYouMean, quote } from '../../basics/text.js';
import { Card } from '../../cards/card.js';
import { cardWord, parseCard, parseRank } from '../../cards/notation.js';
import type { MoveNotation } from '../../engine/formats.js';
import type { GameKind } from '../../engine/game.js';
import { legalTransfers } from '../../engine/legal-moves.js';
import type { Transfer } from '../../engine/move.js';
import { type NamedPiles, SUIT_PILES } from '../../engine/pile.js';
import { pileShowing } from '../../engine/position.js';
import type { Typed } from '../../language/command.js';
import {
  addressIn,
  namedPilesOf,
  type Operand,
  operandWords,
  parseOperand,
  parseRankOperand,
  type PileOperand,
  type RankOperand,
  withPilesApart,
} from '../../language/operands.js';
import { hasTiers } from '../../match/game-parts.js';
import { positionOf } from '../../match/match.js';
import { cardQuestion } from '../../match/notices.js';
import { notationIn, targetWord } from '../../notation/move-text.js';
import type { Session } from '../../session/session.js';

/** A move as the player gave it: by its cards and piles, or as words of the game's standard notation. */
export type MoveRequest = TypedMove | { readonly notation: MoveNotation; readonly words: readonly string[] };

export type NamedMove = {
  readonly source: Operand;
  /** `best` is for a card named alone, and `default` for `move` with no destination. */
  readonly target: Operand | 'best' | 'default';
};

/** A typed move may also name a card by its rank alone, and say which pile the card is in. */
export type TypedMove = { readonly [Part in keyof NamedMove]: NamedMove[Part] | RankOperand } & {
  readonly from?: PileOperand;
};

/** "put 10s on js" is "10s on js". */
const VERBS = ['put', 'play', 'place', 'send'];

/** `words` are what follows "move", or the whole line if that was left out. */
export function parseMove(
  words: readonly string[],
  otherwise: 'best' | 'default',
  games: readonly GameKind[],
): Result<TypedMove> {
  const named = operandWords(words);
  const operands = collect(named, (word, index) => {
    const operand = parseOperand(word, games) ?? parseRankOperand(word);
    return operand
      ? ok(operand)
      : refuse(`${quote(word)} is not a card or a pile.${suggestion(named, index, games)}`);
  });
  if (!operands.ok) return operands;
  const at = placeOfFrom(words);
  const [source, target, extra] = at === undefined ? operands.value : operands.value.toSpliced(at, 1);
  const from = at === undefined ? undefined : operands.value[at];
  if (!source) return refuse(`Move what? Name a card and where it goes: ${toType('move 3h to 4s')}.`);
  if (extra || (from && (isPileOperand(source) || !isPileOperand(from)))) {
    return refuse(`A move names one card or pile, and one destination: ${toType('move 3h to 4s')}.`);
  }
  if (!target && words.at(-1) === 'to') return refuse('Move it where? Name a card or a pile after "to".');
  return ok({ source, target: target ?? otherwise, ...(from && isPileOperand(from) && { from }) });
}

const isPileOperand = (operand: Operand | RankOperand): operand is PileOperand => 'address' in operand;

/** Which of a move's operands is the pile that its card leaves: the one after "from", or the middle one of three. */
function placeOfFrom(words: readonly string[]): number | undefined {
  const before = operandWords(words.slice(0, Math.max(0, words.indexOf('from')))).length;
  return before > 0 ? before : operandWords(words).length > 2 ? 1 : undefined;
}

/** A move without the word "move". Nothing for a line that does not start like one. */
export function parseBareMove(typed: readonly string[], session: Session): Result<MoveRequest> | undefined {
  const { games, match, settings } = session;
  const [verb = '', ...afterVerb] = typed;
  if (VERBS.includes(verb)) return parseBareMove(afterVerb, session);
  const notation = notationIn(match.game, settings);
  const notated = typed.flatMap((word) => word.split(',')).filter((word) => word !== '');
  if (notation?.isMove(notated[0] ?? '')) return ok({ notation, words: notated });
  const words = withPilesApart(typed, games);
  const [first = '', ...rest] = words;
  if (namesAGame(words, session)) return undefined;
  if (rest.length === 0 && first.length > 1 && isSuitPileWord(first, match.game.kind)) {
    return refuse(
      `Name the card, as in ${toType(`3h ${first}`)}, or send up every card that can go with ${toGive('collect')}.`,
    );
  }
  const startsLikeOne =
    parseOperand(operandWords(words)[0] ?? '', games) ??
    (rest.length > 0 || match.game.matchesRanks || hasTiers(match.game, match.start)
      ? parseRank(first)
      : undefined) ??
    /^\d|^.\d+$/.test(first);
  return startsLikeOne && !isListOfCards(words) ? parseMove(words, 'best', games) : undefined;
}

const pilesCalled = (word: string, kind: GameKind): NamedPiles | undefined =>
  kind.namedPiles?.find(({ words }) => words.includes(word));

const isSuitPileWord = (word: string, kind: GameKind): boolean =>
  pilesCalled(word, kind)?.address === SUIT_PILES;

/** "freecell" is a game, but in that game "freecell 3" is a move from a cell. */
const namesAGame = ([first = '', ...rest]: readonly string[], { games, match }: Session): boolean =>
  games.some(({ name }) => name === first) && (rest.length === 0 || !pilesCalled(first, match.game.kind));

/** More cards than a move can name. */
export const isListOfCards = (words: readonly string[]): boolean =>
  words.length > 2 && words.every(parseCard);

function suggestion(words: readonly string[], index: number, games: readonly GameKind[]): string {
  const [before = '', word = '', after = ''] = [words[index - 1], words[index], words[index + 1]];
  const card = [before + word, word + after, [...word].reverse().join(''), word.replace(/^1(?=\D)/, 'a')]
    .map(parseCard)
    .find((each) => each !== undefined);
  if (card) return ` Did you mean ${toType(cardWord(card))}?`;
  const spelledOut = [...namedPilesOf(games).flatMap((piles) => piles.words), 'to'].filter(
    (each) => each.length > 1,
  );
  return didYouMean(word, spelledOut) || ' Cards are written 3h, 10c or qs.';
}

/** Cards come only from legal moves. */
export function completeMove({ words, session: { match } }: Typed): string[] {
  if (cardQuestion(match)) return [];
  const [{ kind }, position] = [match.game, positionOf(match)];
  const named = operandWords(words);
  const moves = legalTransfers(position);
  if (named.length === 0) return moves.map(({ card }) => cardWord(card));

  const fits = ({ card }: Transfer, word: string): boolean => {
    const [operand, pile] = [parseOperand(word, [kind]), pileShowing(position, card)];
    return operand instanceof Card
      ? card.isLike(operand)
      : pile.ok && operand !== undefined && pile.value.address === addressIn(kind, operand);
  };
  if (named.length > (placeOfFrom(words) === 1 ? 2 : 1)) return [];
  const possible = moves.filter((move) => named.every((word) => fits(move, word)));
  if (words.at(-1) === 'from') return possible.flatMap(({ from }) => from ?? []);
  return possible.map((move) => (move.from === undefined ? targetWord(position, move) : move.to));
}
