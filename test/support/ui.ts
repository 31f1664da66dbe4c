import { render } from 'ink-testing-library';
import { stripVTControlCharacters } from 'node:util';
import { createElement } from 'react';
import { App } from '../../source/tui/components/App.js';
import { Controller } from '../../source/tui/control/controller.js';
import { Router } from '../../source/tui/control/router.js';
import { frameOf } from '../../source/tui/frame.js';
import { KeyDecoder } from '../../source/tui/terminal/keys.js';
import { fakePlatform, openStore } from './fake-platform.js';

/** The full screen's controls over a fake platform, after some keys. `layout` becomes the file "layout". */
export async function openScreen(
  flags,
  { keys = '', columns = 80, rows = 24, layout = '', platform = fakePlatform() } = {},
) {
  platform.disk.set('layout', layout);
  const store = await openStore(flags, platform);
  const controller = new Controller(store, {
    depth: 3,
    size: () => ({ columns, rows }),
    now: () => platform.time,
  });
  store.listen({
    isAnimated: false,
    reply: (reply) => controller.onReply(reply),
    change: () => controller.onChange(),
    quit() {},
  });
  const router = new Router(controller, () => undefined);
  const press = async (text) => {
    const decoder = new KeyDecoder();
    for (const input of [...decoder.decode(Buffer.from(text), 0), ...decoder.flush(0)]) router.handle(input);
    await store.settled();
  };
  /** As the canvas that ships draws it. */
  const text = () => {
    const { lastFrame, rerender, stdout, unmount } = render(null);
    Object.defineProperty(stdout, 'columns', { value: columns });
    rerender(createElement(App, { frame: frameOf(controller) }));
    const frame = stripVTControlCharacters(lastFrame()).replace(/ +$/gm, '');
    unmount();
    return frame;
  };
  await press(keys);
  return { controller, store, platform, press, text };
}
