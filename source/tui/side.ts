import { upTo } from '../basics/lists.js';
import { counted } from '../basics/text.js';
import { adviceWords, percent } from '../session/coaching.js';
import { isWon, type Match } from '../session/match.js';
import { narrate, respellCards } from '../session/narration.js';
import { isOn, ODDS } from '../session/settings.js';
import { deckSeen } from '../session/view.js';
import type { Controller } from './control/controller.js';
import { cardName, type Glyphs } from './looks/glyphs.js';
import { FAINT, type Row, type Span, STRONG } from './spans.js';

/** A part of the side panel: text that wraps, or rows that do not. */
export type Section = {
  readonly title: string;
  readonly note?: string;
  readonly paragraph?: Span;
  readonly rows?: readonly Row[];
  /** It takes the rows that are left, and shows its last. */
  readonly isElastic?: boolean;
};

const MOST_MOVES = 50;
const CARD_COLUMNS = 4;

export function sideSections(controller: Controller, width: number): Section[] {
  const { session, glyphs } = controller;
  return [
    ...dailySection(controller),
    coachSection(controller),
    ...deckSection(session.match, glyphs, width),
    movesSection(session.match, glyphs),
  ];
}

function dailySection(controller: Controller): Section[] {
  const { calendar } = controller.store;
  if (!calendar) return [];
  const onClick = (): void => controller.run({ name: 'calendar' });
  const text =
    calendar.stateOf(calendar.today) === 'won' ? "Today's deal is won." : `"daily" plays today's deal.`;
  return [
    {
      title: 'Daily streak',
      note: counted(calendar.streak, 'day'),
      rows: [[{ text, paint: FAINT, onClick }]],
    },
  ];
}

/** Advice shows only once it is asked for, since it spoils the game and counts as help. */
function coachSection(controller: Controller): Section {
  const { session, store, messages, glyphs } = controller;
  const { advice: asked } = messages;
  const onClick = (): void => controller.run({ name: '!' });
  const known =
    asked?.source === 'Coach' ? asked.advice : isOn(session.settings, ODDS) ? store.advice : undefined;
  const note = known && percent(known.chance);
  if (isWon(session.match)) return { title: 'Coach', paragraph: { text: 'Well played.', paint: FAINT } };
  if (!asked) {
    return {
      title: 'Coach',
      note,
      paragraph: { text: 'Press ! or click here for advice.', paint: FAINT, onClick },
    };
  }
  const text = respellCards(adviceWords(session.match, asked.advice), (card) => cardName(card, glyphs));
  return { title: asked.source, note, paragraph: { text, onClick } };
}

function deckSection(match: Match, glyphs: Glyphs, width: number): Section[] {
  const deck = deckSeen(match);
  if (!deck) return [];
  const { drawn, toCome } = deck;
  const all = [...drawn, ...toCome];
  const spans = all.map((card, index): Span => ({
    text: card.isKnown ? cardName(card, glyphs) : ` ${glyphs.dot}`,
    width: CARD_COLUMNS,
    paint: !card.isKnown
      ? FAINT
      : { ink: card.colour === 'red' ? 'refusal' : 'text', isInverse: index === drawn.length - 1 },
  }));
  // Whole threes in a row, so that in draw 3 the cards within reach stand in columns.
  const perRow = Math.max(3, Math.floor(width / CARD_COLUMNS / 3) * 3);
  const rows = upTo(Math.ceil(spans.length / perRow)).map((row) =>
    spans.slice(row * perRow, (row + 1) * perRow),
  );
  return [
    { title: 'Deck', note: `${all.filter((card) => card.isKnown).length} of ${all.length} seen`, rows },
  ];
}

function movesSection(match: Match, glyphs: Glyphs): Section {
  const rows: Row[] = [];
  let number = match.history.line.size;
  for (const { events, position } of match.history.line) {
    const text = respellCards(narrate(events, position), (card) => cardName(card, glyphs))
      .replace('turning over', 'turning')
      .replace('to its suit pile', 'up');
    rows.unshift([
      { text: `${number--}`.padStart(3), width: 4, paint: FAINT },
      { text, paint: rows.length === 0 ? STRONG : undefined },
    ]);
    if (rows.length === MOST_MOVES) break;
  }
  return { title: 'Moves', rows, isElastic: true };
}
