import { respond } from '../../source/app/commands.js';
import { upTo } from '../../source/basics/lists.js';
import { Card } from '../../source/cards/card.js';
import { cardCode } from '../../source/cards/notation.js';
import { GAMES } from '../../source/games/index.js';
import { newMatch, positionOf as currentPosition } from '../../source/match/match.js';
import { withMatchInPlay } from '../../source/match/shelves.js';
import { wordedReply } from '../../source/session/reply.js';
import { openSession } from '../../source/session/session.js';
import { klondikeWith, positionOf } from './games.js';
import { ladder } from './ladder/index.js';

export const ALL_GAMES = [...GAMES, ladder];

/** Types commands into the pure session, with no store around it. */
class Player {
  constructor(game, start, deal?) {
    this.session = openSession(
      { games: ALL_GAMES, settings: {} },
      withMatchInPlay([], newMatch('test', { game, start, deal })),
    );
  }

  get position() {
    return currentPosition(this.session.match);
  }

  get layout() {
    return this.session.match.game.writeLayout(this.position);
  }

  /** The reply to the last of the lines. */
  say(...lines) {
    let reply;
    for (const line of lines) {
      const result = respond(this.session, line);
      [this.session, reply] = [result.session, result.reply && wordedReply(result.reply)];
    }
    return reply;
  }

  /** Lines that must all be accepted. */
  play(...lines) {
    for (const line of lines) {
      const reply = this.say(line);
      if (reply?.kind === 'refusal') throw new Error(`"${line}" was refused: ${reply.text}`);
    }
    return this;
  }

  /** The reason for refusing a line, which must change nothing. */
  refusal(line) {
    const before = this.session;
    const reply = this.say(line);
    if (reply?.kind !== 'refusal' || this.session !== before) throw new Error(`"${line}" was accepted`);
    return reply.text;
  }
}

export const dealt = (game, number) => new Player(game, game.deal(BigInt(number)), `${number}`);
export const laidOut = (game, text) => new Player(game, positionOf(game, text));

const EVERY_CARD = [...'CDHS'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));

/**
 * A Klondike position from the few cards that matter. The others follow `talon` in the deck; or, with
 * `bury`, lie face down under the last pile given.
 */
export function klondikeLayout({ table = [], talon = '', waste = '', up = '', pass = 1, bury = false }) {
  const onSuitPiles = up
    .split(' ')
    .filter(Boolean)
    .flatMap((top) =>
      EVERY_CARD.filter((card, index) => card[1] === top[1] && index <= EVERY_CARD.indexOf(top)),
    );
  const named = [...table, talon, waste, ...onSuitPiles].join(' ');
  const rest = EVERY_CARD.filter((card) => !named.includes(card));
  const piles = Array.from({ length: 7 }, (_, index) => table[index] || ':');
  if (bury) piles[table.length - 1] = `${rest.map((card) => `<${card}>`).join(' ')} ${table.at(-1)}`;
  return [
    `Talon: ${talon} ${bury ? '' : rest.join(' ')}`,
    `Waste: ${waste}`,
    `Foundations: ${up}`,
    `Pass: ${pass}`,
    ...piles,
  ].join('\n');
}

export const klondikeAt = (cards, rules = {}) => laidOut(klondikeWith(rules), klondikeLayout(cards));

/** A FreeCell position from the few cards that matter. The others lie in the last pile, the low ones deepest. */
export function freecellLayout({ table = [], cells = '' }) {
  const named = [...table, cells].join(' ').replaceAll('10', 'T');
  const rest = Card.all.map(cardCode).filter((card) => !named.includes(card));
  return [`Freecells: ${cells}`, ...upTo(7).map((index) => table[index] ?? ':'), rest.join(' ')].join('\n');
}
