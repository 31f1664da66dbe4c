import { toGive, toType } from '../../basics/phrases.js';
import { ok, refuse, type Result } from '../../basics/result.js';
import { PYSOL_DIGITS } from '../../cards/deal-number.js';
import type { GameKind } from '../../engine/game.js';
import { type Context, gameUnder, ruleSettings, unknownGame } from '../../engine/settings.js';
import { mirrorOf } from '../../engine/unknown-cards.js';
import { NOTHING, wordsWithNumberSign } from '../../language/arguments.js';
import { command } from '../../language/command.js';
import type { UnplayedMatch } from '../../match/match.js';
import { gameTitle } from '../../match/names.js';
import { screen } from '../../session/reply.js';
import { declined, unlessRefused } from '../../session/results.js';
import type { CommandResult, Session } from '../../session/session.js';
import { describeSettings, settingsIn } from '../settings/options.js';
import { beginWithNotes } from './begin.js';
import { looksLikeDeal, namedDeal } from './deal-names.js';
import { dealAtRandom, dealDaily, type Dealing } from './dealing.js';

/** `deal` is a number or a name as it was typed, or one of `DEAL_WORDS`. */
type Wanted = { readonly kind?: GameKind; readonly deal?: string };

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
  run(session, { kind, deal }): CommandResult<Dealing> {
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
      effect: (saved, { dealer }: Dealing) => beginWithNotes(saved, dealer.open({ unplayed: found })),
    }));
  },
});

export const menu = command({
  name: 'menu',
  group: 'Games',
  summary: 'Choose a game and its rules',
  key: { keys: ['+', 'f2'], help: 'New game: choose the game and its rules', line: ['new', 1] },
  takes: NOTHING,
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
    if (kind?.title.toLowerCase().split(' ').includes(word)) continue;
    const named = games.find(({ name }) => name === word);
    if (named ? kind : deal) return refuse('newgame takes one game and one deal at most.');
    if (named) kind = named;
    else if (DEAL_WORDS.includes(word) || looksLikeDeal(word, games)) deal = word;
    else return unknownGame(word, games);
  }
  return ok({ kind, deal });
}

function mirrorMatch(
  { games, settings }: Context,
  usual: GameKind,
  named: GameKind | undefined,
): Result<UnplayedMatch> {
  const game = (named ? [named] : [usual, ...games])
    .map((kind) => gameUnder(kind, settings))
    .find(({ coach }) => coach);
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
