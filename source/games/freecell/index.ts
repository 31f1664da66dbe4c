import { diagnose, FAULTS } from './faults.js';
import { cheapest, itemAt } from '../../basics/lists.js';
import { mapResult, ok, refuse, type Result, unwrap } from '../../basics/result.js';
import { Card } from '../../cards/card.js';
import type { Played } from '../../engine/events.js';
import type { Game, GameKind } from '../../engine/game.js';
import type { Knowledge } from '../../engine/knowledge.js';
import { follow, type Move, transfer } from '../../engine/move.js';
import { asChoices } from '../../engine/option.js';
import { SUIT_PILES } from '../../engine/pile.js';
import type { Position } from '../../engine/position.js';
import { autoplay } from '../shared/autoplay.js';
import { goesInCircles, moveOnTable } from '../shared/open-table.js';
import { board } from './formats/board.js';
import { json } from './formats/json.js';
import { list } from './formats/list.js';
import { LAST_FREECELL_PRO_DEAL, NUMBERINGS } from './formats/numberings.js';
import { picture } from './formats/picture.js';
import { standardNotation } from './formats/standard-notation.js';
import { display, printBoard } from './rules/board.js';
import { explain, inBrief } from './rules/explain.js';
import { LAYOUT_LABELS, readLayout, rulesOfLayout, writeLayout } from './rules/layout.js';
import { type FreeCellRules, labelRules, OPTIONS, readRules } from './rules/options.js';
import { CELLS, NAMED_PILES } from './rules/piles.js';
import { defaultPlace, places } from './rules/places.js';
import { cardsUp, deal, freeCards, neededCards } from './rules/position.js';
import { explainLine } from './rules/reasons.js';
import { solve } from './solver/index.js';

export const freecell: GameKind = {
  name: 'freecell',
  title: 'FreeCell',
  summary: 'All cards face up: build the suits, with cells to park cards in.',
  picture: ['eeee eeee', 'ffff ffff', 'ffff ffff', 'ffff'],
  options: OPTIONS,
  namedPiles: NAMED_PILES,
  layoutLabels: LAYOUT_LABELS,
  layoutShape: 'eight piles',
  formats: [json, picture, board, list],
  numberings: NUMBERINGS,
  lastDeal: LAST_FREECELL_PRO_DEAL,
  faults: FAULTS,
  withRules: (choices) => createGame(readRules(choices)),
  rulesOfLayout,
};

function createGame(rules: FreeCellRules): Game {
  const game: Game = {
    kind: freecell,
    rules: asChoices(rules),
    rulesLabel: labelRules(rules),
    scoreKind: 'none',
    lights: { meaning: 'needed next', cardsFor: neededCards },
    deal: (number) => deal(number, rules),
    readLayout: (layout) => readLayout(layout, rules),
    writeLayout,
    play: (position, move) =>
      rules.autoplay ? mapResult(moveOnTable(position, move), withAutoplay) : moveOnTable(position, move),
    isWon,
    isStuck,
    places,
    defaultPlace,
    finish: (position) => finish(game, position),
    solve: (position, request) => solve(game, rules, position, request),
    explainLine: (position, moves) => explainLine(game, position, moves),
    notation: standardNotation(
      () => game,
      () => createGame({ ...rules, autoplay: false }),
    ),
    diagnose: (contrast) => diagnose(game, contrast),
    display,
    printBoard,
    explain: () => explain(rules),
    inBrief: () => inBrief(rules),
  };
  return game;
}

const withAutoplay = (played: Played): Played =>
  autoplay(played, freeCards, (position, agreed) => follow(position, agreed, 'went-up'));

const isWon = (position: Position): boolean => cardsUp(position) === Card.all.length;

const isStuck = ({ position: start }: Knowledge): boolean =>
  goesInCircles(
    start,
    ({ address, cards }) => `${address === CELLS}${cards.join('')}`,
    (position) => cardsUp(position) > cardsUp(start),
  );

/** Once the cards can go up one after another, the lowest first. */
function finish(game: Game, start: Position): Result<readonly Move[]> {
  const moves: Move[] = [];
  for (let position = start; !isWon(position);) {
    const free = freeCards(position);
    const card = cheapest(
      neededCards(position).filter((each) => free.includes(each)),
      ({ rank }) => rank,
    );
    if (!card) return refuse('It is too soon to finish: some cards still lie on lower ones.');
    moves.push(transfer(card, SUIT_PILES));
    position = unwrap(game.play(position, itemAt(moves, -1))).position;
  }
  return ok(moves);
}
