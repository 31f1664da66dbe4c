import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { replay } from '../../source/engine/legal-moves.js';
import { partnerIn } from '../../source/engine/move.js';
import stock from '../../source/games/deal-stock.json' with { type: 'json' };
import { viewOf } from '../../source/match/view.js';
import { layOut } from '../../source/tui/table/geometry.js';
import { pileKeys } from '../../source/tui/table/pile-keys.js';
import { expectAfter, KEYS, launch, quit, scratchFolder, statsIn } from '../support/program.js';
import { click } from '../support/screen.js';
import { solve } from '../support/solving.js';
import { pyramidWith, triPeaksWith } from '../support/tiers.js';

const SIZE = { columns: 80, rows: 24 };

/** Each move of the solver's win of deal 1, with the piles of its cards as the screen has them. */
function stepsToWin(game) {
  const start = game.deal(1n);
  const { moves } = solve(game, start, { shorten: true });
  const positions = [start, ...replay(game, start, moves).value];
  return moves.map((move, index) => {
    const view = viewOf(game, { position: positions[index], events: [] });
    const pileOf = (card) => view.piles.findIndex(({ movable }) => movable.includes(card));
    if (move.kind === 'draw') return { view, piles: [] };
    const hasChoice = view.moves.filter(({ card }) => card === move.card).length > 1;
    return { view, piles: [move.card, ...(hasChoice ? [partnerIn(move)] : [])].map(pileOf) };
  });
}

describe.each([
  ['pyramid', pyramidWith()],
  ['tripeaks', triPeaksWith()],
])('%s', (name, game) => {
  async function win(flags, inputFor) {
    const home = scratchFolder();
    const terminal = await launch(`${name} --deal 1 --no-animation ${flags}`, { home });
    await expectAfter(terminal, KEYS.escape, /^(?![^]*1\/3 P)/);
    for (const [index, step] of stepsToWin(game).entries()) {
      await expectAfter(terminal, inputFor(step), new RegExp(`Moves ${index + 1}\\b`));
    }
    await expectAfter(terminal, '', 'You won!');
    terminal.send(':');
    await quit(terminal);
    return statsIn(home);
  }

  test('is won by keys', async () => {
    const keys = ({ view, piles }) =>
      piles.map((pile) => pileKeys(view.piles, { keys: 'quick' }).labels[pile]).join('') || 'd';
    expect(await win('--keys quick', keys)).toMatchObject({ played: 1, won: 1 });
  });

  test('is won by mouse', async () => {
    let count = 0;
    const clicks = ({ view, piles }) => {
      const places = layOut(view.piles, SIZE).piles;
      const pieces =
        piles.length > 0 ? piles.map((pile) => places[pile].pieces.at(-1)) : [places[0].pieces[0]];
      // Two clicks on one spot in quick succession would be a double click.
      return pieces.map(({ x, y }) => click({ x: x + (count++ % 3), y: y + 2 })).join('');
    };
    expect(await win('', clicks)).toMatchObject({ played: 1, won: 1 });
  });
});

test('a first hard deal is from the stock, and is struck off before it is shown', async () => {
  const home = scratchFolder();
  const terminal = await launch('tripeaks --level hard', { home });
  const { dealt } = JSON.parse(readFileSync(join(home, 'levels.json'), 'utf8'));
  expect(stock['TriPeaks: hard'].filter((deal) => terminal.text.includes(deal))).toEqual([dealt[0]]);
  await quit(terminal);
});
