import { render } from 'ink-testing-library';
import { stripVTControlCharacters } from 'node:util';
import { createElement, createRef } from 'react';
import { onTestFinished } from 'vitest';
import { App } from '../../source/tui/App.js';
import { clickAt } from '../../source/tui/components/Clickable.js';
import { ScreenStore } from '../../source/tui/store.js';
import { KeyDecoder } from '../../source/tui/terminal/keys.js';
import { fakePlatform, openStore } from './fake-platform.js';
import { find } from './screen.js';

/** The full screen over a fake platform, after some keys. `layout` becomes the file "layout". */
export async function openScreen(
  flags,
  { keys = '', columns = 80, rows = 24, layout = '', platform = fakePlatform(), isLive = false } = {},
) {
  platform.disk.set('layout', layout);
  const store = await openStore(flags, platform);
  const { lastFrame, rerender, stdin, stdout, unmount } = render(null);
  onTestFinished(unmount);
  const root = createRef();
  const flush = () => rerender(createElement(App, { store: ui, ref: root }));
  const ui = new ScreenStore(
    store,
    { columns, rows },
    {
      depth: 3,
      isAnimated: false,
      isLive,
      now: () => platform.time,
      type(text) {
        flush();
        stdin.write(text);
      },
      copy() {},
      quit() {},
    },
  );
  Object.defineProperty(stdout, 'columns', { get: () => ui.state.size.columns });
  const press = async (text) => {
    const decoder = new KeyDecoder();
    for (const input of [...decoder.decode(Buffer.from(text), 0), ...decoder.flush(0)]) {
      ui.dispatch({ kind: 'input', input });
    }
    await store.settled();
  };
  /** As the canvas that ships draws it. */
  const text = () => {
    ui.readFacts();
    flush();
    return stripVTControlCharacters(lastFrame()).replace(/ +$/gm, '');
  };
  /** Clicks the first place that shows these words. */
  const click = async (words) => {
    const at = find({ lines: text().split('\n') }, words);
    ui.dispatch({ kind: 'input', input: { kind: 'press', ...at }, click: clickAt(root.current, at.x, at.y) });
    await store.settled();
  };
  await press(keys);
  return { ui, store, platform, press, click, text };
}
