import { toGive, toType } from '../../basics/phrases.js';
import { mapResult, ok, refuse, type Result } from '../../basics/result.js';
import { printable } from '../../basics/text.js';
import { PYSOL_DIGITS } from '../../cards/deal-number.js';
import type { GameKind } from '../../engine/game.js';
import { type Context, gameUnder, ruleSettings, unknownGame } from '../../engine/settings.js';
import { mirrorOf } from '../../engine/unknown-cards.js';
import { wordsWithNumberSign } from '../../language/arguments.js';
import { command, type Typed } from '../../language/command.js';
import { drawWord, hasPart } from '../../match/game-parts.js';
import { isOver, isUnderWay, type Unplayed } from '../../match/match.js';
import { gameTitle, matchName } from '../../match/names.js';
import { allShelves, shelfOf } from '../../match/shelves.js';
import { declined, refused, screen, unlessRefused } from '../../session/results.js';
import type { CommandResult, Session } from '../../session/session.js';
import { withoutPractice } from '../../session/trail.js';
import { describeSettings, settingsIn } from '../settings/options.js';
import { begin } from './begin.js';
import { looksLikeDeal, namedDeal } from './deal-names.js';
import { dealAtRandom, dealDaily, type Dealing } from './dealing.js';

type Wanted = {
  readonly kind?: GameKind;
  /** A number or a name as it was typed, or one of `DEAL_WORDS`. */
  readonly deal?: string;
  /** Asked for in words that could mean something else, such as "deal". */
  readonly isLoose?: boolean;
};

const LOOSE_VERBS = ['deal', 'redeal', 'play', 'start', 'begin'];
const LOOSE_FILLER = ['a', 'new', 'again', 'another', 'game', 'deal'];

const DEAL_WORDS = ['daily', 'mirror'];

export const newgame = command({
  name: 'newgame',
  aliases: ['new', 'n'],
  group: 'First steps',
  summary: 'Deal again',
  details: [
    `${toGive('newgame 617')} picks the deal, and ${toGive('newgame daily')} is today's. A game's name switches to it.`,
    "Other programs' deals work too: ms24, greenfelt:7, a greenfelt.net address, collection:N.",
    `${toGive('newgame mirror')} follows a game with real cards, and asks for each card as it shows.`,
  ],
  takes: {
    usage: '[GAME] [N]',
    parse: (typed) => parseWanted(wordsWithNumberSign(typed), typed.session.games),
    complete: ({ words, session }) =>
      [...session.games.map(({ name }) => name), ...DEAL_WORDS].filter((word) => !words.includes(word)),
  },
  bare: { parse: parseLoose, complete: () => [] },
  run(session, { kind, deal, isLoose }): CommandResult<Dealing> {
    const kept = isLoose && keepingUnfinished(session, { kind, deal });
    if (kept) return kept;
    // "n" is short for "newgame", but not as the answer to a question.
    if (session.onYes && !kind && !deal) return declined(session);
    const usual = session.match.game.kind;
    const game = gameUnder(kind ?? usual, session.settings);
    if (deal === undefined) return { session, effect: dealAtRandom(game) };
    if (deal === 'daily') return { session, effect: dealDaily(game) };
    const unplayed =
      deal === 'mirror' ? mirrorMatch(session, usual, kind) : namedDeal(deal, session, usual, { kind });
    return unlessRefused(session, unplayed, (found) => ({
      session,
      effect: (saved, { dealer }: Dealing) => begin(saved, dealer.open(found)),
    }));
  },
});

export const menu = command({
  name: 'menu',
  synonyms: ['games', 'next game', 'change game'],
  group: 'Games',
  summary: 'Open the menu, or in line mode list the games',
  key: { keys: ['+', 'f2'], help: 'New game: choose the game and its rules', line: ['new', 7] },
  run: (session) => ({ session, reply: screen('menu', menuLines(session)) }),
});

function parseWanted(words: readonly string[], games: readonly GameKind[]): Result<Wanted> {
  // PySolFC's twenty digits may be typed in groups.
  const joined = words
    .join(' ')
    .replace(/(?<!\S)#?\d[\d ]+$/, (groups) =>
      groups.replace(/\D/g, '').length === PYSOL_DIGITS ? groups.replaceAll(' ', '') : groups,
    );
  let kind: GameKind | undefined;
  let deal: string | undefined;
  for (const word of joined.split(' ').filter(Boolean)) {
    if (word === 'deal' || kind?.title.toLowerCase().split(' ').includes(word)) continue;
    const named = games.find(({ name }) => name === word);
    if (named ? kind : deal) return refuse('newgame takes one game and one deal at most.');
    if (named) kind = named;
    else if (DEAL_WORDS.includes(word) || looksLikeDeal(word, games)) deal = word;
    else return unknownGame(word, games);
  }
  return ok({ kind, deal });
}

/** "deal", "play again", "start freecell 617", or a game's name alone. */
function parseLoose(typed: Typed): Result<Wanted> | undefined {
  const { games, match } = typed.session;
  const [first = '', ...rest] = wordsWithNumberSign(typed);
  const isVerb = LOOSE_VERBS.includes(first);
  if (!isVerb && !games.some(({ name }) => name === first)) return undefined;
  if (isVerb && !first.endsWith('deal') && rest.length === 0 && !isOver(match)) {
    return refuse(
      `The cards are dealt: name one to move it. ${toGive('rules')} explains the game, and ${toGive('newgame')} deals another.`,
    );
  }
  const words = isVerb ? rest.filter((word) => !LOOSE_FILLER.includes(word)) : [first, ...rest];
  return mapResult(parseWanted(words, games), (wanted) => ({ ...wanted, isLoose: true }));
}

/** A loose word never costs a game that is under way. A game's name alone goes back to that game. */
function keepingUnfinished(session: Session, { kind, deal }: Wanted): CommandResult | undefined {
  const match = shelfOf(allShelves(withoutPractice(session)), kind ?? session.match.game.kind)?.match;
  if (!match || !isUnderWay(match)) return undefined;
  if (kind && !deal && match !== session.match) {
    return begin(session, { match }, `Going on with ${matchName(match)}.`);
  }
  const line = ['newgame', kind?.name, deal && printable(deal)].filter(Boolean).join(' ');
  const drawing =
    !kind && !deal && hasPart(match, 'deck') ? `, and ${toGive('newcard')} ${drawWord(match.game)}s` : '';
  return refused(
    session,
    `A game of ${match.game.kind.title} is under way. ${toGive(line)} gives it up for a new deal${drawing}.`,
  );
}

function mirrorMatch(
  { games, settings }: Context,
  usual: GameKind,
  named: GameKind | undefined,
): Result<Unplayed> {
  const game = (named ? [named] : [usual, ...games])
    .map((kind) => gameUnder(kind, settings))
    .find(({ hidesCards }) => hidesCards);
  return game
    ? ok({ game, deal: undefined, start: mirrorOf(game) })
    : refuse(`Every card of that game is face up. Write them in a layout, and ${toGive('load')} it.`);
}

function menuLines(session: Session): string[] {
  const { games, settings } = session;
  return games.flatMap((kind) => {
    const own = settingsIn(session).filter(({ key }) => ruleSettings(kind).some((rule) => rule.key === key));
    return [
      `Type ${toType(`newgame ${kind.name}`)} for ${gameTitle(gameUnder(kind, settings))}. ${kind.summary}`,
      ...describeSettings(own, settings).map((line) => `set ${line}`),
    ];
  });
}
