import { itemAt } from '../../basics/lists.js';
import { toGive, toType } from '../../basics/phrases.js';
import { andThen, mapResult, ok, refuse, type Result } from '../../basics/result.js';
import { listed, quote } from '../../basics/text.js';
import { cardWord, parseCard } from '../../cards/notation.js';
import { hasUnknownCards, unnamedCards } from '../../engine/knowledge.js';
import { parseWholeNumber } from '../../engine/option.js';
import { command, type Typed } from '../../language/command.js';
import { addressIn, operandWords } from '../../language/operands.js';
import { writeAction } from '../../match/action-text.js';
import { cardsAt, type CardSpot, type Correction, isSwap, type Located } from '../../match/corrections.js';
import { isOver, knowledgeOf, type Match, perform, positionOf } from '../../match/match.js';
import { cardOfWord } from '../../notation/layout.js';
import { refused, told, unlessRefused } from '../../session/results.js';
import { withProgress } from '../../session/trail.js';
import { GAME_IS_OVER } from './playing.js';

const EXAMPLE = 'correct 9c to 9s';

export const correct = command({
  name: 'correct',
  synonyms: ['rename', 'fix'],
  group: 'Moves',
  summary: 'Mend the name of a card, and keep the moves',
  details: [
    `${toType(EXAMPLE)} is for a card that you named 9C by mistake. If 9S has been named too, the two change names.`,
    `Where cards repeat, add the pile: ${toType('correct 9c in 5 to 9s')}. ${toGive('undo')} takes a correction back.`,
  ],
  needs: 'deck',
  takes: { usage: 'CARD to CARD', parse: ({ words }) => parseCorrection(words), complete: completeCards },
  run: (session, wanted) =>
    isOver(session.match)
      ? refused(session, GAME_IS_OVER)
      : unlessRefused(session, mend(session.match, wanted), ({ match, text }) =>
          told(withProgress(session, match), text),
        ),
});

/** Each card may be followed by its pile, and then by how far down it lies: "9c in 5 at 2". */
function parseCorrection(typed: readonly string[]): Result<Correction> {
  const spots: CardSpot[] = [];
  for (const word of operandWords(typed).filter((each) => !['at', 'is'].includes(each))) {
    const [card, last] = [cardOfWord(word), spots.at(-1)];
    const depth = parseWholeNumber(word, 1, Infinity);
    if (card?.isKnown) spots.push({ card });
    else if (last && !last.pile && /^(?:\d+|[a-z]{4,})$/.test(word)) {
      spots.splice(-1, 1, { ...last, pile: word });
    } else if (last?.pile && !last.depth && depth) spots.splice(-1, 1, { ...last, depth });
    else return refuse(`${quote(word)} is not a card. Cards are written 3h, 10c or qs.`);
  }
  const [wrong, right, extra] = spots;
  if (!wrong || !right || extra) {
    return refuse(`Give the wrong name, and then the right one: ${toType(EXAMPLE)}.`);
  }
  return wrong.card === right.card ? refuse(`${wrong.card} has that name already.`) : ok({ wrong, right });
}

function completeCards({ words, session: { match } }: Typed): string[] {
  if (!hasUnknownCards(match.start)) return [];
  const { position } = knowledgeOf(match);
  const seen = position.piles.flatMap(({ cards }) => cards).filter(({ isKnown }) => isKnown);
  return ([seen, unnamedCards(position)][words.filter(parseCard).length] ?? []).map(cardWord);
}

/** `partner` is the card that takes the wrong name in exchange. */
type Reading = { readonly own: Located; readonly partner?: Located };

/** Of several cards with one name, the moves that were made may leave only one that can be meant. */
function mend(match: Match, wanted: Correction): Result<{ match: Match; text: string }> {
  return andThen(readingsOf(match, wanted), (readings) => {
    const attempts = readings.map((reading) => {
      const { own, partner } = reading;
      const action = { name: 'correct', wrong: own.spot, right: partner?.spot ?? wanted.right } as const;
      return mapResult(perform(match, action), (mended) => ({ ...reading, match: mended }));
    });
    const possible = attempts.flatMap((attempt) => (attempt.ok ? [attempt.value] : []));
    if (possible.length > 1) return refuse(whichIsMeant(possible, wanted));
    return mapResult(attempts.find((attempt) => attempt.ok) ?? itemAt(attempts, 0), (done) => ({
      match: done.match,
      text: describeMending(done, wanted, match),
    }));
  });
}

/** Never empty. */
function readingsOf(match: Match, { wrong, right }: Correction): Result<Reading[]> {
  if (!hasUnknownCards(match.start)) {
    return refuse(`These cards were dealt, not named. ${toType('correct')} is for a mirror game.`);
  }
  const position = positionOf(match);
  const inGame = (spot: CardSpot): CardSpot => ({
    ...spot,
    pile: spot.pile && addressIn(match.game.kind, { address: spot.pile }),
  });
  const own = cardsAt(knowledgeOf(match).position, inGame(wrong));
  if (own.length === 0) return refuse(`No card${wrong.pile ? ' there' : ''} has been named ${wrong.card}.`);
  if (!isSwap(position, right)) return ok(own.map((each) => ({ own: each })));
  const partners = cardsAt(position, inGame(right));
  if (partners.length === 0) {
    return refuse(
      right.pile
        ? `No card there has been named ${right.card}.`
        : `${right.card} is not in this game's deck.`,
    );
  }
  return ok(own.flatMap((each) => partners.map((partner) => ({ own: each, partner }))));
}

/** It asks about the wrong card first, and only then about the one that it changes names with. */
function whichIsMeant(readings: readonly Reading[], { wrong, right }: Correction): string {
  const own = [...new Set(readings.map((reading) => reading.own))];
  const partners = readings.flatMap(({ partner }) => partner ?? []);
  const briefly = (all: readonly Located[]): CardSpot[] =>
    all.map(({ spot }) =>
      all.filter((each) => each.spot.pile === spot.pile).length > 1 ? spot : { ...spot, depth: undefined },
    );
  const corrections =
    own.length > 1
      ? briefly(own).map((spot) => ({ wrong: spot, right }))
      : briefly(partners).map((spot) => ({ wrong, right: spot }));
  const lines = corrections.map((each) => toType(writeAction({ name: 'correct', ...each })));
  const lead =
    own.length > 1
      ? `Which ${wrong.card} do you mean`
      : `Every ${right.card} has been named. Which is really ${wrong.card}`;
  const depths = lines.some((line) => line.includes(' at ')) ? ' "at" counts from the top of the pile.' : '';
  return `${lead}: ${listed(lines, 'or')}?${depths}`;
}

function describeMending({ own, partner }: Reading, { wrong, right }: Correction, before: Match): string {
  const isSeen = knowledgeOf(before).position.piles.some(
    ({ cards }) => partner && cards.includes(partner.card),
  );
  const exchange = partner && isSeen ? `, and ${right.card} in ${partner.pileName} is ${wrong.card}` : '';
  const kept = before.history.line.isEmpty ? '' : ' Every move stands.';
  return `Corrected: ${wrong.card} in ${own.pileName} is ${right.card}${exchange}.${kept}`;
}
