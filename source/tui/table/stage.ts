import type { PileView, View } from '../../session/view.js';
import { GLIDE_MS, motionAt, motionBetween, type Motion } from './animation.js';
import { layOut, type Geometry } from './geometry.js';
import type { Piece } from './pieces.js';
import type { Size } from '../terminal/screen.js';

/** What lies on the table in one frame. */
export type Tableau = {
  readonly piles: readonly PileView[];
  readonly geometry: Geometry;
  readonly flying: readonly Piece[];
};

/** Lays views out, and glides from each to the next. */
export class Stage {
  private shown:
    { readonly view: View; readonly size: Size; readonly geometry: Geometry | undefined } | undefined;
  private motion: (Motion & { readonly startedAt: number }) | undefined;
  private isNewDeal = false;

  constructor(private readonly now: () => number) {}

  get isMoving(): boolean {
    return this.motion !== undefined;
  }

  /** The next view has nothing to do with the last. */
  deal(): void {
    this.isNewDeal = true;
  }

  /** Nothing while the position does not fit the terminal. */
  geometry(view: View, size: Size): Geometry | undefined {
    const { shown } = this;
    return shown?.view === view && isSameSize(shown.size, size) ? shown.geometry : layOut(view.piles, size);
  }

  frame(view: View, size: Size, isAnimated: boolean): Tableau | undefined {
    const { shown: before } = this;
    const geometry = this.geometry(view, size);
    if (geometry !== before?.geometry) {
      const isSameTable = !this.isNewDeal && before?.view.piles.length === view.piles.length;
      const from =
        isSameTable && before.geometry ? { piles: before.view.piles, geometry: before.geometry } : undefined;
      const glides = isAnimated && before !== undefined && isSameSize(before.size, size);
      const motion = geometry && glides ? motionBetween(from, { piles: view.piles, geometry }) : undefined;
      this.motion = motion && { ...motion, startedAt: this.now() };
    }
    [this.shown, this.isNewDeal] = [{ view, size, geometry }, false];
    if (this.motion && this.now() - this.motion.startedAt >= GLIDE_MS) this.motion = undefined;
    if (!geometry || !this.motion) return geometry && { piles: view.piles, geometry, flying: [] };
    const { piles, flying } = motionAt(this.motion, this.now() - this.motion.startedAt, geometry.cardAloft);
    return { piles, geometry: layOut(piles, size) ?? geometry, flying };
  }
}

const isSameSize = (a: Size, b: Size): boolean => a.columns === b.columns && a.rows === b.rows;
