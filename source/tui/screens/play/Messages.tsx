import type { ReactElement } from 'react';
import { itemAt } from '../../../basics/lists.js';
import { entryOf } from '../../../basics/memo.js';
import { hasPileKeys } from '../../../features/settings/bindings.js';
import { drawWord, hasPart } from '../../../match/game-parts.js';
import { isTiered, openDeckLines, runsOf, type View } from '../../../match/view.js';
import { type Banner, MessageLines, messageRows } from '../../components/MessageLines.js';
import { cardName } from '../../looks/glyphs.js';
import { commandOnScreen, onScreen, withSuitSymbols } from '../../looks/wording.js';
import { useScreenState } from '../../state/context.js';
import type { Message, State, Update } from '../../state/state.js';
import { inOrder, send } from '../../state/updates.js';
import { isBlind } from '../../table/folds.js';
import { layOut } from '../../table/geometry.js';
import type { Geometry } from '../../table/pieces.js';
import { boardRect, sideWidth } from '../../table/regions.js';
import type { Size } from '../../terminal/screen.js';

export const SPINNER_MS = 120;
const ROWS_FOR_PANEL_AND_NOTICE = 24;
/** In a shorter window the side panel may cut long advice off. */
const ROWS_FOR_ADVICE_AT_SIDE = 20;

export const advanceGuide: Update = (state) =>
  state.guideStep === undefined ? state : { ...state, guideStep: state.guideStep + 1 };

export const showBrief: Update = (state) => ({ ...state, showsBrief: true });

const hideBrief: Update = (state) => ({ ...state, showsBrief: false });

/** Every key asks, and the stage is laid out afresh for any other object. */
const sizesBesideBrief = new WeakMap<Size, WeakMap<View, Size>>();

/** The window that the table is laid out in: a shorter one, if that keeps its cards from under the rules in brief. */
export function sizeBesideBrief({ showsBrief, size, session, hand }: State): Size {
  if (!showsBrief) return size;
  const byView = entryOf(sizesBesideBrief, size, () => new WeakMap<View, Size>());
  return entryOf(byView, hand.view, ({ piles }) => {
    const rows = rowCount(session.match.game.inBrief(), size);
    // Tiers fill the board's height whatever it is, but for one spare row.
    const forTiers = { ...size, rows: size.rows - rows + 1 };
    if (isTiered(piles) && layOut(piles, forTiers)) return forTiers;
    const shorter = { ...size, rows: size.rows - rows };
    const fitsUnfolded = layOut(piles, shorter)?.piles.every(({ pieces }) =>
      pieces.every(({ folded }) => !folded),
    );
    return fitsUnfolded && !leavesCardsInSight(layOut(piles, size), size, rows + 1) ? shorter : size;
  });
}

/** The first row of messages has a place of its own, and any more grow over the board. */
export function rowsUnderMessages(state: State): number {
  const texts = messagesOf(state).map(({ text }) => text);
  return Math.max(0, rowCount(texts, state.size) - 1);
}

export function Messages(): ReactElement {
  const state = useScreenState((whole) => whole);
  const messages = messagesOf(state);
  return <MessageLines messages={messages} banners={bannersOf(state, messages)} />;
}

/** The rules in brief and the guide, as far as they hide no card. With no room for the rules, a line points to them. */
function bannersOf(state: State, messages: readonly Message[]): Banner[] {
  const { showsBrief, overlay, session, stage, size } = state;
  const guide = guideText(state);
  const step: Banner[] = guide ? [{ text: guide, tone: 'chosen', onClick: advanceGuide }] : [];
  const fits = (banners: readonly Banner[]): boolean =>
    leavesCardsInSight(
      stage.geometry,
      size,
      rowCount(
        [...banners, ...messages].map(({ text }) => text),
        size,
      ),
    );
  if (!showsBrief || overlay) return guide && fits(step) ? step : [];
  const rules = session.match.game
    .inBrief()
    .map((text): Banner => ({ text, tone: 'strong', onClick: hideBrief }));
  const pointer: Banner = {
    text: `${commandOnScreen('rules', session.settings)} explains this game.`,
    tone: 'strong',
    onClick: inOrder(hideBrief, send('rules')),
  };
  return [[...rules, ...step], rules, [pointer]].find(fits) ?? [];
}

const messagesOf = (state: State): Message[] => [...openDeck(state), ...pileInFull(state), ...news(state)];

const blindPiles = new WeakMap<View, WeakMap<Size, boolean[]>>();

/** The cards of the pile of runs under the cursor, if even the whole board has too few rows to name them all. */
function pileInFull({ hand: { view, cursor }, size, overlay, look }: State): Message[] {
  const pile = itemAt(view.piles, cursor.pile);
  if (overlay || !pile.runHeads) return [];
  const bySize = entryOf(blindPiles, view, () => new WeakMap<Size, boolean[]>());
  const areBlind = entryOf(
    bySize,
    size,
    () => layOut(view.piles, size)?.piles.map(({ pieces }) => pieces.some(isBlind)) ?? [],
  );
  const names = runsOf(pile).map(
    (run) =>
      `${run.length > 1 ? `${itemAt(run, 0).rankName}-` : ''}${cardName(itemAt(run, -1), look.glyphs)}`,
  );
  return areBlind[cursor.pile] ? [{ tone: 'plain', text: `Pile ${pile.address}: ${names.join(' ')}` }] : [];
}

/** Where there is no side panel to list the deck of a game that is played open. */
function openDeck({ shownMatch, size, overlay, look }: State): Message[] {
  const lines = overlay || sideWidth(size) > 0 ? [] : openDeckLines(shownMatch);
  return lines.map((line) => ({ tone: 'plain', text: withSuitSymbols(line, look.glyphs) }));
}

function news(state: State): Message[] {
  const { task, progress = 'Thinking', overlay, notice, size } = state;
  const isAdviceAtSide = state.advice && sideWidth(size) > 0 && size.rows >= ROWS_FOR_ADVICE_AT_SIDE;
  const message = isAdviceAtSide && state.message?.isAdvice ? undefined : state.message;
  if (overlay?.screen.messages) return overlay.screen.messages(overlay.props, state);
  if (task && task !== 'playback') {
    const { spinner } = state.look.glyphs;
    const turn = Math.floor(state.now / SPINNER_MS) % spinner.length;
    return [{ tone: 'plain', text: `${spinner.charAt(turn)} ${progress}...` }];
  }
  const warnings = state.warnings.map(({ text }) => urgent(text));
  // A notice is about the table, and must not grow over a panel that is about something else.
  const isCovered = overlay && !(overlay.screen.showsNotice && size.rows >= ROWS_FOR_PANEL_AND_NOTICE);
  if (!notice || task || isCovered) return message ? [...warnings, message] : warnings;
  // It stands beside the message if both fit, and else under it, or in place of a mere echo.
  const text = onScreen(notice.text, state);
  const both = message ? `${message.text}   ${text}` : text;
  if (messageRows(both, size.columns).length === 1 && message?.tone !== 'refusal') {
    return [...warnings, urgent(both)];
  }
  return [...warnings, ...(message && message.tone !== 'echo' ? [message] : []), urgent(text)];
}

const urgent = (text: string): Message => ({ tone: 'urgent', text });

const FIRST_STEPS = {
  piles: {
    keys: [
      "Press a pile's key twice to send its card to the best place.",
      "One pile's key and then another's moves cards.",
    ],
    arrows: [
      'Point at a card with the arrows and press Enter, or double-click it.',
      'Space picks cards up and puts them down.',
    ],
  },
  tiers: {
    keys: ['Press the key under a card to play it.', 'Only a card that nothing covers has a key.'],
    arrows: [
      'Point at a card with the arrows and press Enter, or click it.',
      'Only a card that nothing covers can be played.',
    ],
  },
} as const;

/** Three steps for the first run. Each goes with a move or a click on it. */
function guideText({ guideStep, overlay, notice, session, hand }: State): string | undefined {
  if (guideStep === undefined || overlay || notice) return undefined;
  const isQuick = hasPileKeys(session.settings);
  const name = (command: string): string => commandOnScreen(command, session.settings);
  const draw = hasPart(session.match, 'deck') ? ` ${name('newcard')} ${drawWord(session.match.game)}s.` : '';
  const [first, second] =
    FIRST_STEPS[isTiered(hand.view.piles) ? 'tiers' : 'piles'][isQuick ? 'keys' : 'arrows'];
  const steps = [
    first,
    second + draw,
    `Stuck? ${name('!')} asks the coach, ${name('undo')} undoes, and ${name('help')} shows all keys.`,
  ];
  return steps[guideStep] && `${guideStep + 1}/${steps.length} ${steps[guideStep]}`;
}

const rowCount = (texts: readonly string[], { columns }: Size): number =>
  texts.flatMap((text) => messageRows(text, columns)).length;

/** Whether so many rows of messages, growing upwards, would leave every card's name in sight. */
function leavesCardsInSight(geometry: Geometry | undefined, size: Size, rows: number): boolean {
  const { y, height } = boardRect(size);
  const firstRow = y + height + 1 - rows;
  const pieces = geometry?.piles.flatMap((pile) => pile.pieces);
  return pieces?.every((piece) => piece.y + Number(piece.shape.hasCap) < firstRow) ?? false;
}
