import { chosen, isOn } from '../engine/option.js';
import { ANIMATION, ASCII, THEME, type ThemeName } from '../features/settings/options.js';
import { isOver, isResigned, isWon, type Match, positionOf } from '../match/match.js';
import { type Notice, noticeOf } from '../match/notices.js';
import { type View, viewOfMatch } from '../match/view.js';
import type { Reply } from '../session/reply.js';
import type { Session } from '../session/session.js';
import { handleInput } from './input.js';
import { Look } from './looks/look.js';
import type { ColourDepth } from './looks/themes.js';
import { keysInForce } from './looks/wording.js';
import { showReply } from './replies.js';
import { celebration } from './screens/celebration.js';
import { openIfAskedForCard } from './screens/command-line.js';
import { advanceGuide, rowsUnderMessages, sizeBesideBrief } from './screens/play/Messages.js';
import { showResult } from './screens/result.js';
import { EMPTY_LINE } from './state/line.js';
import type { Facts, State, Update } from './state/state.js';
import { clearMessage, close, inOrder, open, say, unchanged } from './state/updates.js';
import { clearOf, nextStage, stageOf } from './table/animation.js';
import { afterMove, newHand } from './table/hand.js';
import { pileKeys } from './table/pile-keys.js';
import type { Input } from './terminal/key-codes.js';
import type { Size } from './terminal/screen.js';

export type Event =
  | { readonly kind: 'input'; readonly input: Input; readonly click?: Update }
  | { readonly kind: 'facts'; readonly facts: Facts }
  | { readonly kind: 'reply'; readonly reply: Reply }
  | { readonly kind: 'resize'; readonly size: Size }
  | { readonly kind: 'update'; readonly update: Update };

export type Start = { readonly size: Size; readonly depth: ColourDepth; readonly isFirstRun: boolean };

export function initialState(facts: Facts, { size, depth, isFirstRun }: Start, now: number): State {
  const { session } = facts;
  const view = viewOfMatch(session.match);
  const state = openIfAskedForCard({
    ...facts,
    now,
    size,
    look: lookOf(session, depth, session.match.game.matchesRanks),
    shownMatch: session.match,
    notice: noticeFor(session.match),
    stage: stageOf(view, size),
    hand: newHand(view),
    keys: keysOf(session, view),
    commandLine: EMPTY_LINE,
    warnings: [],
    guideStep: isFirstRun ? 0 : undefined,
    effects: [],
  });
  if (hasEnded(state)) return showResult(state);
  const welcomes = !isFirstRun && session.match.history.isBlank && state.notice?.kind !== 'question';
  return welcomes ? say('Play with the arrows, the mouse or typed moves.', 'echo')(state) : state;
}

/** The one way in which the screen's state changes. The new state's `effects` are those of this event alone. */
export function reduce(before: State, event: Event, now: number): State {
  return withStageAndLook(applyEvent({ ...before, now, effects: [] }, event));
}

function applyEvent(state: State, event: Event): State {
  switch (event.kind) {
    case 'input':
      return handleInput(state, event.input, event.click);
    case 'facts':
      return catchUp(state, event.facts);
    case 'reply':
      return showReply(event.reply, state)(state);
    case 'resize':
      return { ...state, size: event.size };
    case 'update':
      return event.update(state);
  }
}

/** The notice of a daily win would wait for par, which the result panel fills in when it is ready. */
const noticeFor = (match: Match): Notice | undefined => noticeOf({ ...match, daily: undefined });

const hasEnded = ({ notice }: State): boolean =>
  notice?.kind === 'won' || notice?.kind === 'stuck' || notice?.kind === 'resigned';

const keysOf = ({ settings }: Session, { piles }: View): State['keys'] => ({
  actions: keysInForce(settings),
  piles: pileKeys(piles, settings),
});

const lookOf = ({ settings }: Session, depth: ColourDepth, isByRank = false, last?: Look): Look => {
  const [theme, isAscii] = [chosen(settings, THEME) as ThemeName, isOn(settings, ASCII)];
  const isSame = last?.themeName === theme && last.isAscii === isAscii && last.isByRank === isByRank;
  return isSame ? last : new Look(theme, depth, isAscii, isByRank);
};

function catchUp(before: State, facts: Facts): State {
  const { session } = facts;
  const moved = followMatch({ ...before, ...facts });
  const hasSameKeys =
    session.settings === before.session.settings && session.match.game === before.shownMatch.game;
  const state = hasSameKeys ? moved : { ...moved, keys: keysOf(session, moved.hand.view) };
  return state.overlay?.screen.refresh?.(state.overlay.props, state) ?? state;
}

/** A new position clears what was about the old one, and the end of a game opens its result. */
function followMatch(before: State): State {
  const { shownMatch: shown, session } = before;
  const { match } = session;
  const isSameMatch = match.id === shown.id && match.game === shown.game;
  if (isSameMatch && positionOf(match) === positionOf(shown) && isOver(match) === isOver(shown)) {
    return before;
  }
  const view = viewOfMatch(match);
  const state = inOrder(
    clearMessage,
    openIfAskedForCard,
    before.overlay?.screen.staysOpenAfterMoves ? unchanged : close,
    isSameMatch && match.history.line.size > shown.history.line.size ? advanceGuide : unchanged,
  )({
    ...before,
    shownMatch: match,
    notice: noticeFor(match),
    hand: isSameMatch ? afterMove(before.hand, view) : newHand(view),
    stage: isSameMatch ? before.stage : { ...before.stage, awaitsDeal: true },
  });
  if (!hasEnded(state)) return state;
  if (!isSameMatch) return session.practice ? state : showResult(state);
  if (!isWon(match)) return hasEnded(before) && !isResigned(match) ? state : showResult(state);
  return isOn(session.settings, ANIMATION)
    ? open(celebration, { startedAt: state.now })(state)
    : showResult(state);
}

/** Both follow from the rest of the state, and keep their identity while they can, to spare drawing. */
function withStageAndLook(state: State): State {
  const { overlay, session, look, now } = state;
  const size = overlay?.screen.position ? state.size : sizeBesideBrief(state);
  const { game = session.match.game, view = state.hand.view } =
    overlay?.screen.position?.(overlay.props) ?? {};
  const stage = nextStage(state.stage, view, size, now, isOn(session.settings, ANIMATION));
  return {
    ...state,
    stage: clearOf(stage, rowsUnderMessages(state)),
    look: lookOf(session, look.depth, game.matchesRanks, look),
  };
}
