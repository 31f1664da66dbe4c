import { splitLines } from '../../basics/text.js';
import { DECK, DISCARD } from '../../engine/pile.js';
import type { Command } from '../../session/language/command.js';
import { completions } from '../../session/language/completion.js';
import type { Input, KeyName } from '../terminal/key-codes.js';
import { CommandLine } from './command-line.js';
import type { Menu } from './menu.js';
import type { Reader } from './reader.js';
import type { Ui } from './ui.js';

const SHORTCUTS = new Map<string, Command>([
  ['/', { name: 'move', source: { address: DISCARD }, target: 'best' }],
  [',', { name: 'undo', count: 1 }],
  ['.', { name: 'redo', count: 1 }],
  ['!', { name: '!' }],
  ['?', { name: 'help' }],
  ['+', { name: 'menu' }],
]);
const SPACE = ' ';
/** A key that is held down repeats faster than this; a finger does not. */
const REPEAT_MS = 120;
/** A panel that a typed command opened takes Enter after this long. */
const DOUBLED_ENTER_MS = 400;
const PAGE_ROWS = 10;

const EDITS: ReadonlyArray<readonly [keys: readonly KeyName[], edit: (line: CommandLine) => void]> = [
  [['left', 'ctrl-b'], (line) => line.moveBack('character')],
  [['right', 'ctrl-f'], (line) => line.moveOn('character')],
  [['alt-b', 'alt-left', 'ctrl-left'], (line) => line.moveBack('word')],
  [['alt-f', 'alt-right', 'ctrl-right'], (line) => line.moveOn('word')],
  [['home', 'ctrl-a'], (line) => line.moveBack('line')],
  [['end', 'ctrl-e'], (line) => line.moveOn('line')],
  [['backspace'], (line) => line.eraseBack('character')],
  [['delete', 'ctrl-d'], (line) => line.eraseOn('character')],
  [['ctrl-w', 'alt-backspace'], (line) => line.eraseBack('word')],
  [['alt-d', 'ctrl-delete'], (line) => line.eraseOn('word')],
  [['ctrl-k'], (line) => line.eraseOn('line')],
  [['ctrl-u', 'escape'], (line) => line.clear()],
  [['up', 'ctrl-p'], (line) => line.recall(1)],
  [['down', 'ctrl-n'], (line) => line.recall(-1)],
];

/** A named key, a space or a shortcut: whatever works the board while the command line is empty. */
type BoardKey = string;

/** Decides what each key means right now, and gives it to the command line, a panel or the board. */
export class Keymap {
  private lastTabAt = -Infinity;

  constructor(private readonly ui: Ui) {}

  handle(input: Input): void {
    const { ui } = this;
    if (input.kind !== 'key' || input.name !== 'tab') this.lastTabAt = -Infinity;
    switch (input.kind) {
      case 'paste':
        return this.paste(input.text);
      case 'text':
        return this.type(input.text);
      case 'key':
        if (!ui.line.isEmpty) return this.lineKey(input.name);
        if (!/^alt-.$/.test(input.name)) return this.boardKey(input.name.replace(/^(ctrl|alt)-(?=..)/, ''));
        // With no line to edit, this was Esc and then a letter.
        this.boardKey('escape');
        return this.type(input.name.slice(-1));
      case 'wheel':
        return ui.overlay && 'reader' in ui.overlay ? ui.overlay.reader.scroll(input.rows) : undefined;
      default:
        if (input.kind === 'press' && (this.interrupt() || this.closePanel())) return;
        if (ui.geometry && !ui.overlay) {
          this.run(ui.mouse.handle(input, ui.board, ui.geometry, ui.surroundings.now()));
        }
    }
  }

  private run(command: Command | undefined): void {
    if (command) this.ui.store.press(command);
  }

  /** Any key stops a playback or a celebration. True if there was one. */
  private interrupt(): boolean {
    const { ui } = this;
    ui.messages.onKey();
    if (ui.store.task?.kind === 'playback') {
      ui.messages.say('plain', 'Stopped. "undo" takes all those moves back.');
      ui.store.cancel();
    } else if (ui.overlay?.kind === 'celebration') ui.showResult();
    else return false;
    return true;
  }

  private closePanel(): boolean {
    const wasOpen = this.ui.overlay !== undefined;
    this.ui.overlay = undefined;
    return wasOpen;
  }

  private type(text: string): void {
    let used = 0;
    for (const character of text) {
      if (!this.ui.line.isEmpty || (character !== SPACE && !SHORTCUTS.has(character))) break;
      this.boardKey(character);
      used++;
    }
    if (used === text.length) return;
    this.interrupt();
    this.ui.line.insert(text.slice(used));
  }

  /** Only ever commands: a space or a comma in it is not a key. */
  private paste(text: string): void {
    const lines = splitLines(text);
    const unfinished = lines.pop() ?? '';
    this.interrupt();
    for (const line of lines) this.submit(line);
    this.ui.line.insert(unfinished);
  }

  private submit(more = ''): void {
    this.ui.typedAt = this.ui.surroundings.now();
    this.closePanel();
    this.ui.store.type(this.ui.line.take(more));
  }

  private lineKey(key: KeyName): void {
    const { line, store, messages } = this.ui;
    this.interrupt();
    if (key === 'enter') return this.submit();
    if (key !== 'tab') return EDITS.find(([keys]) => keys.includes(key))?.[1](line);
    const candidates = completions(store.session, line.text);
    line.complete(candidates);
    if (candidates.length > 1) messages.say('plain', candidates.join('  '));
  }

  private boardKey(key: BoardKey): void {
    const { ui } = this;
    if (key === 'enter' && this.isDoubledEnter()) return;
    ui.typedAt = undefined;
    if (this.interrupt()) return;
    if (key === 'ctrl-p') return ui.line.recall(1);
    if (key === 'escape') return this.escape();
    if (!ui.geometry) return;
    const shortcut = SHORTCUTS.get(key);
    if (shortcut) {
      const wasReading = ui.overlay?.kind === 'pages';
      this.closePanel();
      return wasReading && shortcut.name === 'help' ? undefined : this.run(shortcut);
    }
    if (ui.overlay?.kind === 'menu') return this.menuKey(ui.overlay.menu, key);
    if (key === 'enter' && ui.isWon && ui.overlay?.kind !== 'pages') return this.run({ name: 'newgame' });
    if (ui.overlay && 'reader' in ui.overlay) return this.readerKey(ui.overlay.reader, key);
    this.tableKey(key);
  }

  private isDoubledEnter(): boolean {
    const { overlay, surroundings, typedAt } = this.ui;
    return typedAt !== undefined && (!overlay || surroundings.now() - typedAt < DOUBLED_ENTER_MS);
  }

  private escape(): void {
    const { store, board, messages } = this.ui;
    if (store.task) {
      messages.say('plain', 'Cancelled.');
      store.cancel();
    } else if (!this.closePanel()) {
      if (!board.held) messages.clear();
      board.held = undefined;
    }
  }

  private tableKey(key: BoardKey): void {
    const { board } = this.ui;
    if (key === 'left' || key === 'right') board.stepSideways(key === 'left' ? -1 : 1);
    else if (key === 'up' || key === 'down') board.stepUpright(key === 'up' ? -1 : 1);
    else if (key === SPACE) this.run(board.grab());
    else if (key === 'enter') this.run(board.send());
    else if (key === 'tab') this.draw();
  }

  /** A held key must not run on into a recycle, which can cost points or the last pass. */
  private draw(): void {
    const { board, messages, surroundings } = this.ui;
    const isHeld = surroundings.now() - this.lastTabAt < REPEAT_MS;
    const isDeckEmpty = board.view.piles.some(({ address, faceDown }) => address === DECK && faceDown === 0);
    if (isHeld && isDeckEmpty && board.view.canDraw) {
      messages.say('plain', 'The deck is empty. Tab again turns the discard over.');
    } else this.run({ name: 'newcard' });
    this.lastTabAt = surroundings.now();
  }

  private menuKey(menu: Menu, key: BoardKey): void {
    if (key === 'left' || key === 'right' || key === SPACE) menu.stepSideways(key === 'left' ? -1 : 1);
    else if (key === 'up' || key === 'down' || key === 'tab') menu.stepUpright(key === 'up' ? -1 : 1);
    else if (key === 'enter') {
      this.closePanel();
      for (const command of menu.commands) this.run(command);
    }
  }

  private readerKey(reader: Reader, key: BoardKey): void {
    if (key === 'left' || key === 'right' || key === 'tab') reader.turn(key === 'left' ? -1 : 1);
    else if (key === 'up' || key === 'down') reader.scroll(key === 'up' ? -1 : 1);
    else if (key === 'page-up' || key === 'page-down') {
      reader.scroll(key === 'page-up' ? -PAGE_ROWS : PAGE_ROWS);
    } else if (key === 'enter' || key === SPACE) this.closePanel();
  }
}
