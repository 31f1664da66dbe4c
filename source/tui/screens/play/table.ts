import * as hands from '../../table/hand.js';
import { groupedBy } from '../../../basics/lists.js';
import { chosen } from '../../../engine/option.js';
import { DECK } from '../../../engine/pile.js';
import { shownMoves } from '../../../features/advice/giving-advice.js';
import { moveElsewhere } from '../../../features/play/move.js';
import type { NamedMove } from '../../../features/play/parse-move.js';
import { hasPileKeys } from '../../../features/settings/bindings.js';
import type { Gesture, KeyAction } from '../../../features/settings/key-actions.js';
import { HINTS, PEEK } from '../../../features/settings/options.js';
import { drawWord, hasPart } from '../../../match/game-parts.js';
import { isOver } from '../../../match/match.js';
import { isTiered, isVacant } from '../../../match/view.js';
import type { Session } from '../../../session/session.js';
import { cardName } from '../../looks/glyphs.js';
import { ARROWS } from '../../state/bindings.js';
import { opened, recall } from '../../state/line.js';
import type { Binding, Screen, State, Update } from '../../state/state.js';
import { afterwards, clearMessage, editCommandLine, inOrder, say, sendPlay } from '../../state/updates.js';
import type { Hand, Play } from '../../table/hand.js';

/** A key that is held down repeats faster than this; a finger does not. */
const REPEAT_MS = 120;

/** Playing: the cursor, the cards in hand and the shortcuts. Its keys come from the scheme and the player's bindings. */
export const table: Screen = {
  bindings: (_, state) => [...pileBindings(state), ...actionBindings(state)],
};

const pileBindings = ({ keys, hand }: State): Binding[] =>
  [...keys.piles.piles].map(([key, piles]) => ({
    keys: [key],
    help: isTiered(hand.view.piles)
      ? 'Play the card that shows that key'
      : /\d/.test(key)
        ? 'Pick up from that pile, or put down; twice, send to the best place'
        : 'Pick up or put down at the pile that shows that letter',
    offer: /\d/.test(key)
      ? [hand.held ? 'put down' : isTiered(hand.view.piles) ? 'play' : 'pick', 3]
      : undefined,
    run: play((current) => hands.pressPile(current, key, piles)),
  }));

const actionBindings = (state: State): Binding[] =>
  [...groupedBy(state.keys.actions, ([, action]) => action)].map(([action, entries]) => {
    const isAvailable = hasPart(state.session.match, action.needs);
    return {
      keys: entries.map(([key]) => key),
      help: isAvailable ? action.help : undefined,
      offer: isAvailable ? offerOf(action, state) : undefined,
      run: (current, key) => act(action, key, current),
    };
  });

/** What the key line says of an action right now, if anything. */
function offerOf({ name, line: usual }: KeyAction, state: State): Binding['offer'] {
  const { session, hand } = state;
  if (name === 'elsewhere') return offerElsewhere(state);
  if (name === 'collect') return offerCollect(hand);
  if (!usual) return undefined;
  const [, priority] = usual;
  const isQuick = hasPileKeys(session.settings);
  if (isOver(session.match)) return ['menu', 'undo', 'help'].includes(name) ? usual : undefined;
  if (hand.held) {
    if (ARROWS.includes(name)) return ['choose a pile', priority];
    return name === 'grab' && !isQuick ? ['put down', 2] : name === 'cancel' ? usual : undefined;
  }
  if (ARROWS.includes(name)) return isQuick ? [usual[0], 9] : usual;

  const isOffered: Partial<Record<string, boolean>> = {
    grab: !isQuick,
    send: !isQuick && !hands.isOnDeck(hand) && state.typedAt === undefined,
    draw: hand.view.canDraw,
    finish: state.notice?.kind === 'finish',
    redo: !session.match.history.undone.isEmpty,
    type: isQuick,
    cancel: false,
  };
  if (isOffered[name] === false) return undefined;
  if (name === 'advice') return [adviceLabel(session), priority];
  const draw = drawWord(session.match.game);
  if (name === 'draw') return [draw, priority];
  return name === 'grab' && hands.isOnDeck(hand) ? [`${draw} here`, priority] : usual;
}

function offerElsewhere({ session, hand, look }: State): Binding['offer'] {
  const other = hand.held || isOver(session.match) ? undefined : moveElsewhere(session);
  return other && [`${cardName(other.card, look.glyphs)} elsewhere`, 3];
}

/** While the table piles still hide cards, sending up all that can go is seldom wise, so other keys come first. */
function offerCollect(hand: Hand): Binding['offer'] {
  const hidesCards = hand.view.piles.some(({ depth, faceDown }) => depth > 1 && faceDown > 0);
  return !hand.held && hands.canCollect(hand) ? ['collect', hidesCards ? 8 : 4] : undefined;
}

const adviceLabel = (session: Session): string =>
  shownMoves(session) ? 'play it' : chosen(session.settings, HINTS) === PEEK ? 'hint' : 'coach';

function act({ name, command }: KeyAction, key: string, before: State): State {
  const isHeldDown = key === 'tab' && before.now - (before.tabAt ?? -Infinity) < REPEAT_MS;
  const state = { ...before, tabAt: key === 'tab' ? before.now : undefined };
  if (command === undefined) return GESTURES[name as Gesture](state);
  const { piles, canDraw } = state.hand.view;
  const wouldRecycle = canDraw && piles.some((pile) => pile.address === DECK && isVacant(pile));
  // A held key must not run on into a recycle, which can cost points or the last pass.
  return isHeldDown && name === 'draw' && wouldRecycle
    ? say('The deck is empty. Tab again turns the discard over.')(state)
    : run(command, state);
}

const GESTURES: Record<Gesture, Update> = {
  left: steer((hand) => hands.stepSideways(hand, -1)),
  right: steer((hand) => hands.stepSideways(hand, 1)),
  up: steer((hand) => hands.stepUpOrDown(hand, -1)),
  down: steer((hand) => hands.stepUpOrDown(hand, 1)),
  previous: jump(-1),
  next: jump(1),
  grab: play(hands.grab),
  send: play(hands.sendToBest),
  cancel: (state) =>
    state.hand.held
      ? { ...state, hand: hands.putBack(state.hand) }
      : { ...clearMessage(state), guideStep: undefined },
  recall: editCommandLine((line) => recall(line, 1)),
  type: editCommandLine(opened),
};

function steer(step: (hand: Hand) => Hand): Update {
  return (before) => {
    const hand = step(before.hand);
    const state = { ...before, hand };
    const [card] = hands.heldCards(hand);
    return card && hands.targets(hand).length === 0
      ? say(`No pile takes ${cardName(card, state.look.glyphs)}. Esc puts it back.`)(state)
      : state;
  };
}

function jump(steps: 1 | -1): Update {
  return inOrder(
    (state) => (hands.jumpStops(state.hand).length > 0 ? state : say('No card can move right now.')(state)),
    steer((hand) => hands.jump(hand, steps)),
  );
}

function play(gesture: (hand: Hand) => Play): Update {
  return (state) => {
    const { hand, command } = gesture(state.hand);
    return command ? run(command, { ...state, hand }) : { ...state, hand };
  };
}

/** If nothing moves, cards that a key picked up go back. */
function run(command: string | NamedMove, before: State): State {
  const putBack: Update = (state) => {
    const hasMoved = state.session.match.history.line !== before.session.match.history.line;
    return !hasMoved && state.hand.held?.byKey ? { ...state, hand: hands.putBack(state.hand) } : state;
  };
  return inOrder(sendPlay(command), afterwards(putBack))(before);
}
