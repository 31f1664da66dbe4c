import { ACCENT, FILL } from '../spans.js';
import { ANY_KEY, type Host, type Mode } from './mode.js';

/* Modes that only wait for a key. */

export const pauseMode = (host: Host, onClose: () => void): Mode => ({
  covers: 'pause',
  onClose,
  bindings: () => [{ keys: [ANY_KEY], line: ['go on', 1], run: () => host.close() }],
  panel: () => ({
    title: [{ text: ' Paused ', paint: ACCENT }],
    width: 24,
    rows: [[], [FILL, { text: 'Press any key to go on.' }, FILL], []],
  }),
});

export const celebrationMode = (onKey: () => void): Mode => ({
  covers: 'celebration',
  bindings: () => [{ keys: [ANY_KEY], line: ['go on', 1], run: onKey }],
});

export const playbackMode = (stop: () => void): Mode => ({
  bindings: () => [{ keys: [ANY_KEY], line: ['stop', 1], run: stop }],
});

/** The table's keys go on working during a search. */
export const searchingMode = (cancel: () => void): Mode => ({
  givesWay: true,
  bindings: () => [{ keys: ['escape'], line: ['cancel', 1], run: cancel }],
});

export const TOO_SMALL_MODE: Mode = {
  bindings: () => [{ keys: ['ctrl-c'], line: ['quit', 1], run: () => undefined }],
};
