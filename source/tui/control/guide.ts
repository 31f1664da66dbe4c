import { hasFeature } from '../../session/features.js';
import { hasPileKeys } from '../../session/keys/bindings.js';
import type { Session } from '../../session/session.js';

/** Three steps for the first run. Each goes when the player has done it, or has simply played on. */
export class Guide {
  private step: number;

  constructor(isFirstRun: boolean) {
    this.step = isFirstRun ? 0 : Infinity;
  }

  readonly advance = (): void => void this.step++;
  readonly dismiss = (): void => void (this.step = Infinity);

  text({ settings, match }: Session): string | undefined {
    const isQuick = hasPileKeys(settings);
    const draw = hasFeature(match, 'deck') ? ` ${isQuick ? 'd' : 'Tab'} draws.` : '';
    const steps = [
      isQuick
        ? "Press a pile's key twice to send its card to the best place."
        : 'Point at a card with the arrows and press Enter, or double-click it.',
      (isQuick
        ? "One pile's key and then another's moves cards."
        : 'Space picks cards up and puts them down.') + draw,
      'Stuck? ! asks the coach, and , takes a move back. ? shows all keys.',
    ];
    return steps[this.step] && `${this.step + 1}/${steps.length} ${steps[this.step]}`;
  }
}
