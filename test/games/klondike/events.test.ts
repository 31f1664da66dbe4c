import { expect, test } from 'vitest';
import { autoplayNote } from '../../../source/match/narration.js';
import { cards } from '../../support/games.js';
import { klondikeAt } from '../../support/sessions.js';

const told = ({ events }) => events.map(({ kind, card, cards }) => `${kind} ${card ?? cards ?? ''}`.trim());

test('a move tells what moved, from where, onto what, and what turned over', () => {
  const { events } = klondikeAt({ table: ['<KH> 4S 3H', '5D'] }).say('4s 5d');
  const [fourOfSpades, threeOfHearts, fiveOfDiamonds, kingOfHearts] = cards('4S 3H 5D KH');
  expect(events).toEqual([
    { kind: 'moved', cards: [fourOfSpades, threeOfHearts], from: 6, to: 7, onto: fiveOfDiamonds },
    { kind: 'turned', card: kingOfHearts, pile: 6 },
  ]);
});

test('drawing and recycling are told apart', () => {
  const player = klondikeAt({ talon: '9C 5D 7H', table: ['KS'], bury: true }, { draw: '3' });
  expect([told(player.say('d')), told(player.say('d'))]).toEqual([['drew 9C,5D,7H'], ['recycled']]);
});

test('the card that was moved or drawn is reported when autoplay then takes it', () => {
  const cardsAtHand = { waste: '3H', table: ['4S'], up: '2H 2C 2S' };
  const moved = klondikeAt(cardsAtHand, { draw: '3', autoplay: 'on' }).say('3h 4s');
  expect([told(moved), autoplayNote(moved.events)]).toEqual([['moved 3H', 'went-up 3H'], ['Autoplay: 3H.']]);
  expect(told(klondikeAt({ talon: 'AH' }, { autoplay: 'on' }).say('d'))).toEqual(['drew AH', 'went-up AH']);
});
