import { createContext, useContext, useSyncExternalStore } from 'react';
import type { State, Update } from './state.js';

/** The store, as components see it. */
export type StateSource = {
  readonly state: State;
  readonly subscribe: (listener: () => void) => () => void;
  readonly update: (update: Update) => void;
};

export const StoreContext = createContext<StateSource | undefined>(undefined);

export function useStore(): StateSource {
  const store = useContext(StoreContext);
  if (!store) throw new Error('This component must be drawn inside <App>.');
  return store;
}

/** A part of the state. The component is drawn again only when that part changes, so `select` makes no new object. */
export function useScreenState<Part>(select: (state: State) => Part): Part {
  const store = useStore();
  return useSyncExternalStore(store.subscribe, () => select(store.state));
}
