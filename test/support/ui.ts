import { Keymap } from '../../source/tui/control/keymap.js';
import { Ui } from '../../source/tui/control/ui.js';
import { KeyDecoder } from '../../source/tui/terminal/keys.js';
import { fakePlatform, openStore } from './fake-platform.js';

/** The full screen's state over a fake platform, after some keys. `layout` becomes the file "layout". */
export async function openUi(
  flags,
  { keys = '', columns = 80, rows = 24, layout = '', platform = fakePlatform() } = {},
) {
  platform.disk.set('layout', layout);
  const store = await openStore(flags, platform);
  const ui = new Ui(store, { depth: 3, size: () => ({ columns, rows }), now: () => platform.time });
  store.listen({
    isAnimated: false,
    reply: (reply) => ui.onReply(reply),
    change: () => ui.onChange(),
    quit() {},
  });
  const keymap = new Keymap(ui);
  for (const input of new KeyDecoder().decode(Buffer.from(keys), 0)) keymap.handle(input);
  await store.settled();
  return ui;
}
