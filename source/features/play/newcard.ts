import { toType } from '../../basics/phrases.js';
import { mapResult, ok, type Result } from '../../basics/result.js';
import { counted } from '../../basics/text.js';
import { DRAW, type Move } from '../../engine/move.js';
import { cardsToName } from '../../engine/unknown-cards.js';
import { times } from '../../language/arguments.js';
import { command, type Typed } from '../../language/command.js';
import { isOver, positionOf } from '../../match/match.js';
import type { CommandResult, Session } from '../../session/session.js';
import { playMoves, whileInPlay } from './playing.js';

const MOST_DRAWS = 1000;
const DRAWS = times(MOST_DRAWS);

type Draws = { readonly count: number; readonly note: string | undefined };

export const newcard = command({
  name: 'newcard',
  aliases: ['d', 'draw', 'deck', 'stock'],
  synonyms: [
    'flip',
    'next',
    'turn',
    'recycle',
    'turn over',
    'next card',
    'draw card',
    'draw a card',
    'flip card',
    'flip a card',
    'deal card',
    'deal a card',
  ],
  group: 'First steps',
  summary: 'Draw, or recycle an empty deck',
  details: [`In a game that deals rows, it deals the next one, and so does ${toType('deal')}.`],
  needs: 'deck',
  key: { name: 'draw', keys: ['tab'], quick: ['d'], help: 'Draw, or deal a row', line: ['draw', 3] },
  takes: {
    usage: DRAWS.usage,
    parse: (typed): Result<Draws> =>
      mapResult(DRAWS.parse(typed), (count) => ({ count, note: noteOfRule(typed) })),
  },
  bare: { parse: parseDealRow, complete: () => [] },
  run: whileInPlay((session, { count, note }: Draws) => {
    const drawn = draw(session, count);
    return drawn.reply?.kind === 'refusal' ? drawn : { ...drawn, warning: note };
  }),
});

/** In any other game, and once this one is over, "deal" asks for a new game. */
function parseDealRow({ words, session: { match } }: Typed): Result<Draws> | undefined {
  return match.game.dealsRows &&
    !isOver(match) &&
    /^(?:deal|(?:deal )?(?:(?:a|the|next|another|more) )*(?:row|cards))$/.test(words.join(' '))
    ? ok({ count: 1, note: undefined })
    : undefined;
}

/** "draw 3" may have been meant as the rule of that name. */
function noteOfRule({ calledAs, words: [value], session: { match } }: Typed): string | undefined {
  const rule = match.game.kind.options.find(({ name }) => name === calledAs);
  return value && rule?.choices.includes(value) && match.game.rules[rule.name] !== value
    ? `That was ${counted(Number(value), 'draw')}. ${toType(`set ${rule.name} ${value}`)} changes the rule, from the next deal.`
    : undefined;
}

/** Fewer, if the deck runs out or an unknown card shows. */
function draw(session: Session, count: number): CommandResult {
  const { game } = session.match;
  let possible = 0;
  let next = game.play(positionOf(session.match), DRAW);
  while (next.ok && ++possible < count && cardsToName(game, next.value.position).length === 0) {
    next = game.play(next.value.position, DRAW);
  }
  return playMoves(session, new Array<Move>(Math.max(1, possible)).fill(DRAW));
}
