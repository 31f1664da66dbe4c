import type { PileView, View } from '../../session/view.js';
import type { Size } from '../terminal/screen.js';
import { GLIDE_MS, type Motion, motionAt, motionBetween } from './animation.js';
import { type Geometry, layOut } from './geometry.js';
import type { Piece } from './pieces.js';

/** A position laid out in a window, and the cards that are still gliding to their places in it. */
export type Stage = {
  readonly view: View;
  readonly size: Size;
  /** Nothing while the position does not fit. */
  readonly geometry: Geometry | undefined;
  readonly motion?: Motion & { readonly startedAt: number };
  /** The next position is a new deal, whose cards come from the first pile. */
  readonly awaitsDeal?: boolean;
};

/** What lies on the table in one frame, and what is in the air. */
export type Tableau = {
  readonly piles: readonly PileView[];
  readonly geometry: Geometry;
  readonly flying: readonly Piece[];
};

export const stageOf = (view: View, size: Size): Stage => ({
  view,
  size,
  geometry: layOut(view.piles, size),
});

export function nextStage(before: Stage, view: View, size: Size, now: number, isAnimated: boolean): Stage {
  if (view === before.view && size === before.size) {
    const hasLanded = before.motion && now - before.motion.startedAt >= GLIDE_MS;
    return hasLanded ? { ...before, motion: undefined } : before;
  }
  const stage = stageOf(view, size);
  if (!isAnimated || !stage.geometry || size !== before.size) return stage;
  const { piles } = before.view;
  const isSameTable = !before.awaitsDeal && piles.length === view.piles.length;
  const from = isSameTable && before.geometry ? { piles, geometry: before.geometry } : undefined;
  const motion = motionBetween(from, { piles: view.piles, geometry: stage.geometry });
  return { ...stage, motion: motion && { ...motion, startedAt: now } };
}

export function tableauAt({ view, size, geometry, motion }: Stage, now: number): Tableau | undefined {
  if (!geometry || !motion) return geometry && { piles: view.piles, geometry, flying: [] };
  const { piles, flying } = motionAt(motion, now - motion.startedAt, geometry.cardAloft);
  return { piles, geometry: layOut(piles, size) ?? geometry, flying };
}
