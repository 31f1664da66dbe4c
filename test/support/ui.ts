import { render } from 'ink-testing-library';
import { stripVTControlCharacters } from 'node:util';
import { createElement } from 'react';
import { onTestFinished } from 'vitest';
import { App } from '../../source/tui/App.js';
import { ScreenStore } from '../../source/tui/store.js';
import { KeyDecoder } from '../../source/tui/terminal/keys.js';
import { fakePlatform, openStore } from './fake-platform.js';

/** The full screen over a fake platform, after some keys. `layout` becomes the file "layout". */
export async function openScreen(
  flags,
  { keys = '', columns = 80, rows = 24, layout = '', platform = fakePlatform() } = {},
) {
  platform.disk.set('layout', layout);
  const store = await openStore(flags, platform);
  const { lastFrame, rerender, stdin, stdout, unmount } = render(null);
  onTestFinished(unmount);
  Object.defineProperty(stdout, 'columns', { value: columns });
  const flush = () => rerender(createElement(App, { store: ui }));
  const ui = new ScreenStore(
    store,
    { columns, rows },
    {
      depth: 3,
      isAnimated: false,
      now: () => platform.time,
      type(text) {
        flush();
        stdin.write(text);
      },
      copy() {},
      quit() {},
    },
  );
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
  await press(keys);
  return { ui, store, platform, press, text };
}
