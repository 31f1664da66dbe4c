import { hasPileKeys } from '../session/keys/bindings.js';
import { ANIMATION, isOn } from '../session/settings.js';
import { highlighter, type Highlighter } from './table/highlights.js';
import type { Controller } from './control/controller.js';
import { Hand } from './table/hand.js';
import type { Message } from './control/messages.js';
import type { PileKeys } from './table/pile-keys.js';
import type { Tableau } from './table/stage.js';
import { headerRow } from './header.js';
import { leastSize } from './table/geometry.js';
import type { Piece } from './table/pieces.js';
import { boardRect, sideRect } from './table/regions.js';
import { wrapLine } from './components/wrap.js';
import { Look } from './looks/look.js';
import { keyLine } from './modes/key-line.js';
import { type Section, sideSections } from './side.js';
import type { PanelContent, Row } from './spans.js';
import type { MouseInput } from './terminal/key-codes.js';
import type { Size } from './terminal/screen.js';

/** Everything on the screen at one moment, as plain values for the components. */
export type Frame = {
  readonly size: Size;
  readonly look: Look;
  readonly header: Row;
  /** Nothing if the window is too small. */
  readonly tableau:
    (Tableau & { readonly highlight: Highlighter; readonly keys: PileKeys['labels'] }) | undefined;
  readonly leastSize: Size;
  readonly cover?: { readonly kind: 'pause' | 'celebration'; readonly elapsedMs: number };
  readonly panel?: PanelContent;
  readonly side?: readonly Section[];
  readonly guide?: { readonly text: string; readonly onClick: () => void };
  readonly messages: readonly Message[];
  readonly prompt: { readonly text: string; readonly caret: number; readonly placeholder?: string };
  /** It takes the prompt's place. */
  readonly strip?: Row;
  readonly keyLine: Row;
};

export const SPINNER_MS = 120;

export function frameOf(controller: Controller, pointer?: Pick<MouseInput, 'x' | 'y'>): Frame {
  const { size, look, hand, line, overlay, session, store } = controller;
  const scene = overlay?.mode.scene?.();
  const { view } = scene ?? hand;
  const aside = sideRect(size);
  const tableau = controller.stage.frame(view, size, isOn(session.settings, ANIMATION));
  const highlight = highlighter({
    view,
    hand: overlay ? undefined : hand,
    advised: scene ? scene.advised : controller.messages.advice?.advice.moves[0],
    played: scene?.played,
    typed: line.isOpen ? line.text : undefined,
  });
  const messages = scene?.messages ?? messagesOf(controller);
  const step = overlay || controller.notice?.kind === 'question' ? undefined : controller.guide.text(session);
  const guide =
    step !== undefined && tableau && hasRoom(tableau, size, [step, ...messages.map(({ text }) => text)])
      ? step
      : undefined;
  const isPaused = overlay?.mode.covers === 'pause';
  const isClosed = hasPileKeys(session.settings) && !line.isOpen;
  return {
    size,
    look,
    header: scene?.header ?? headerRow(session, store.advice, look.glyphs, size.columns),
    tableau: tableau && {
      ...tableau,
      flying: [...tableau.flying, ...dragged(hand, tableau, pointer)],
      highlight,
      keys: scene ? [] : controller.table.pileKeys.labels,
    },
    leastSize: tableau ? size : leastSize(view.piles),
    cover: overlay?.mode.covers && { kind: overlay.mode.covers, elapsedMs: controller.now() - overlay.since },
    panel: overlay?.mode.panel?.(),
    side:
      aside && (isPaused ? [] : (scene?.side(aside.width - 2) ?? sideSections(controller, aside.width - 2))),
    guide: guide === undefined ? undefined : { text: guide, onClick: controller.guide.advance },
    messages: isPaused ? [] : messages,
    prompt: {
      text: line.text,
      caret: line.caret,
      placeholder: isClosed ? 'Press : to type a command' : undefined,
    },
    strip: line.isOpen ? undefined : scene?.strip,
    keyLine: keyLine(controller.mode.bindings(), look.glyphs, size.columns),
  };
}

/** Whether these messages, growing upwards, would leave every card's name in sight. */
function hasRoom({ geometry }: Tableau, size: Size, texts: readonly string[]): boolean {
  const { y, height } = boardRect(size);
  const firstRow = y + height + 1 - texts.flatMap((text) => wrapLine(text, size.columns - 2)).length;
  return geometry.piles.every(({ pieces }) =>
    pieces.every((piece) => piece.y + Number(piece.shape.hasCap) < firstRow),
  );
}

function dragged(
  { heldCards: [card] }: Hand,
  { geometry }: Tableau,
  pointer?: Pick<MouseInput, 'x' | 'y'>,
): Piece[] {
  const shape = geometry.cardAloft;
  return card && pointer ? [{ x: pointer.x - (shape.width >> 1), y: pointer.y - 1, shape, card }] : [];
}

function messagesOf(controller: Controller): Message[] {
  const { store, messages, overlay, glyphs, size } = controller;
  // A notice is about the table, and must not grow over a panel that is about something else.
  const isAside = overlay !== undefined && !overlay.mode.givesWay && controller.notice?.kind !== 'won';
  const notice = isAside ? undefined : controller.notice;
  const { task, progress = 'Thinking' } = store;
  if (!task || task.kind === 'playback') return messages.lines(task ? undefined : notice, size.columns - 1);
  const turn = Math.floor(controller.now() / SPINNER_MS) % glyphs.spinner.length;
  return [{ tone: 'plain', text: `${glyphs.spinner.charAt(turn)} ${progress}...` }];
}
