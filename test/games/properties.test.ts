import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../source/basics/result.js';
import { Card } from '../../source/cards/card.js';
import { cardsThatTravelled } from '../../source/engine/events.js';
import { legalMoves } from '../../source/engine/legal-moves.js';
import { addressForMove, DRAW, transfer } from '../../source/engine/move.js';
import { hasRepeats } from '../../source/engine/position.js';
import { isWon, knowledgeOf, positionOf } from '../../source/match/match.js';
import { readSavedGame, writeSavedGame } from '../../source/match/saved-game.js';
import { viewOfMatch } from '../../source/match/view.js';
import { writeLayoutFile } from '../../source/notation/files/export.js';
import { moveText, writeMove } from '../../source/notation/move-text.js';
import { readLayoutFile } from '../support/games.js';
import { ALL_GAMES, dealt } from '../support/sessions.js';
import { scaled, solve } from '../support/solving.js';

describe.each(ALL_GAMES)('$title', (kind) => {
  const rules = fc.record(
    Object.fromEntries(kind.options.map(({ name, choices }) => [name, fc.constantFrom(...choices)])),
  );
  const deal = fc.bigInt({ min: 1n, max: 10n ** 20n - 1n });
  const choices = fc.array(fc.nat(), { maxLength: 120, size: 'max' });

  /** Checks something of a player who has made random legal moves under random rules. */
  const afterAnyPlay = (check, numRuns = 25) =>
    fc.assert(
      fc.property(rules, deal, choices, fc.nat(), (chosenRules, number, picks, extra) => {
        const game = kind.withRules(chosenRules);
        const player = dealt(game, number);
        for (const pick of picks) {
          const moves = legalMoves(game, player.position);
          if (moves.length === 0 || isWon(player.session.match)) break;
          player.play(moveText(game, player.position, moves[pick % moves.length]));
        }
        check(player, game, extra);
      }),
      { seed: 7, numRuns: scaled(numRuns) },
    );
  const everyCard = ({ piles }) => piles.flatMap((pile) => pile.cards.map(String)).sort();
  const addresses = ({ piles }) => [
    ...new Set(piles.flatMap((pile) => [pile.address, addressForMove(pile)])),
  ];

  test('the same different cards are always there', () =>
    afterAnyPlay((player) => {
      expect(everyCard(player.position)).toEqual(everyCard(player.session.match.start));
      const cards = player.position.piles.flatMap((pile) => pile.cards);
      expect(new Set(cards).size).toBe(cards.length);
    }));

  test('every listed move is accepted, and no other', () =>
    afterAnyPlay(({ position }, game) => {
      const sources = hasRepeats(position) ? [undefined, ...addresses(position)] : [undefined];
      const conceivable = [
        DRAW,
        ...Card.all.flatMap((card) =>
          addresses(position).flatMap((to) => sources.map((from) => transfer(card, to, from))),
        ),
      ];
      const accepted = conceivable.filter((move) => game.play(position, move).ok);
      // A pair is one move, whichever way it is named.
      const nameOf = (move) => {
        const cards = cardsThatTravelled(
          game.play(position, move).value.events.filter(({ partner }) => partner),
        );
        return cards.length > 0 ? cards.map(String).sort().join() : writeMove(move);
      };
      expect(legalMoves(game, position).map(nameOf).sort()).toEqual(
        [...new Set(accepted.map(nameOf))].sort(),
      );
    }));

  test('a refusal changes nothing', () =>
    afterAnyPlay((player, _, extra) => {
      const words = [...Card.all.map(String), ...addresses(player.position)];
      for (const source of words) {
        const [before, layout] = [player.session, player.layout];
        const reply = player.say(`move ${source} to ${words[extra % words.length]}`);
        if (reply.kind === 'refusal') {
          expect([player.session === before, player.layout]).toEqual([true, layout]);
        } else expect(player.layout).not.toEqual(layout);
      }
    }));

  test('a move reads back from its text as itself', () =>
    afterAnyPlay((player, game) => {
      const { session, position } = player;
      for (const move of isWon(session.match) ? [] : legalMoves(game, position)) {
        player.session = session;
        expect(player.play(moveText(game, position, move)).session.match.history.line.top.move).toEqual(move);
      }
    }));

  test('undo then redo is the identity, and undoing everything gives the deal', () =>
    afterAnyPlay((player, _, extra) => {
      const { position } = player;
      player.say(`undo ${(extra % 130) + 1}`, `redo ${(extra % 130) + 1}`);
      expect(player.position).toBe(position);
      player.say('undo 999');
      expect(player.position).toBe(player.session.match.start);
    }));

  test('a layout round-trips', () =>
    afterAnyPlay((player, game) => {
      const unplayed = unwrap(
        readLayoutFile(writeLayoutFile(game, player.position), { games: ALL_GAMES, settings: {} }),
      );
      const { start } = unplayed;
      expect(unplayed.game.rules).toEqual(game.rules);
      const facts = ({ piles, pass }) => [
        pass,
        piles.map(({ name, cards, faceDown }) => [name, cards, faceDown]),
      ];
      expect(facts(start)).toEqual(facts(player.position));
    }));

  test('a saved game round-trips with its history', () =>
    afterAnyPlay((player, _, extra) => {
      player.say('restart', `undo ${(extra % 5) + 1}`);
      const text = writeSavedGame({ match: player.session.match, replaced: [], savedAt: 0 });
      const saved = unwrap(readSavedGame(text, ALL_GAMES));
      expect(positionOf(saved.match)).toEqual(player.position);
      expect(writeSavedGame(saved)).toBe(text);
    }));

  test('the view shows no face-down card', () =>
    afterAnyPlay((player) => {
      const hidden = player.position.piles.flatMap((pile) => pile.cards.slice(0, pile.faceDown));
      const shown = new Set();
      JSON.stringify(viewOfMatch(player.session.match), (_, value) => shown.add(value) && value);
      expect(hidden.filter((card) => shown.has(card))).toEqual([]);
    }));

  test('knowledge holds the cards that have been face up on this line, and no other', () =>
    afterAnyPlay((player, _, extra) => {
      player.say(`undo ${(extra % 30) + 1}`);
      const { match } = player.session;
      const positions = [match.start, ...[...match.history.line].map(({ position }) => position)];
      const seen = new Set(positions.flatMap(({ piles }) => piles.flatMap((pile) => pile.faceUp)));
      const cardsOf = ({ piles }) => piles.flatMap((pile) => pile.cards);
      expect(cardsOf(knowledgeOf(match).position).map(String)).toEqual(
        cardsOf(player.position).map((card) => (seen.has(card) ? `${card}` : '??')),
      );
    }));

  test('a position called stuck cannot be won', () =>
    afterAnyPlay(({ position, session }, game) => {
      const isStuck = !game.isWon(position) && game.isStuck(knowledgeOf(session.match));
      expect(isStuck && solve(game, position).verdict === 'winnable').toBe(false);
    }, 60));
});
