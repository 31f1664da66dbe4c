import { splitLines } from '../../basics/text.js';
import { hasPileKeys } from '../../session/keys/bindings.js';
import { pastedDeal } from '../../session/named-deal.js';
import { ANY_KEY, type Binding, type Mode } from '../modes/mode.js';
import { TOO_SMALL_MODE } from '../modes/waiting.js';
import type { Input, MouseInput } from '../terminal/key-codes.js';
import type { Controller } from './controller.js';
import { Mouse } from '../table/mouse.js';

/** A panel takes Enter only this long after a typed command or a move has opened it. */
const DOUBLED_ENTER_MS = 400;
const ARROWS = ['left', 'right', 'up', 'down'];

const bindingFor = (mode: Mode, key: string): Binding | undefined =>
  mode.bindings().find(({ keys }) => keys.includes(key));

/** Gives each key and click to the mode that it belongs to. */
export class Router {
  readonly mouse = new Mouse();

  constructor(
    private readonly controller: Controller,
    /** What a click at a place would do, by the last frame. Over a panel, the answer is never nothing. */
    private readonly clickAt: (x: number, y: number) => (() => void) | undefined,
  ) {}

  handle(input: Input): void {
    const { controller } = this;
    if (input.kind !== 'drag' && input.kind !== 'release') controller.messages.onKey();
    switch (input.kind) {
      case 'paste':
        return this.paste(input.text);
      case 'text':
        return this.text(input.text);
      case 'key':
        return this.key(input.name);
      case 'wheel':
        return controller.overlay?.mode.scroll?.(input.rows);
      default:
        return this.point(input);
    }
  }

  private text(text: string): void {
    const { line } = this.controller;
    let used = 0;
    for (const character of text) {
      if (line.isOpen) return line.insert(text.slice(used));
      this.key(character === ' ' ? 'space' : character);
      used += character.length;
    }
  }

  /** A deal, or else commands: a space or a comma in it is not a key. */
  private paste(text: string): void {
    const { controller } = this;
    const lines = splitLines(text);
    const unfinished = lines.pop() ?? '';
    bindingFor(controller.mode, ANY_KEY)?.run(ANY_KEY);
    const pasted = controller.line.isEmpty ? pastedDeal(text, controller.session) : undefined;
    if (pasted?.ok) {
      controller.line.clear();
      return controller.run({ name: 'offer', offer: pasted.value });
    }
    if (pasted) return controller.messages.say('refusal', `Cannot open the pasted deal: ${pasted.reason}`);
    for (const line of lines) controller.submit(line);
    controller.line.insert(unfinished);
  }

  private key(key: string): void {
    const { controller } = this;
    const { mode, table, line } = controller;
    if (mode === controller.typing) return bindingFor(mode, key)?.run(key);
    const action = table.actionOf(key);
    const isLetter = [...key].length === 1 && !action && !hasPileKeys(controller.session.settings);
    if (!action && /^alt-.$/.test(key)) {
      // With no line to edit, this was Esc and then a letter.
      this.key('escape');
      return this.key(key.slice(-1));
    }
    if (key === 'enter' && this.isDoubledEnter()) return;
    controller.typedAt = undefined;

    const asArrow = ARROWS.find(
      (arrow) => arrow === action?.name || (key.endsWith(`-${arrow}`) && !key.startsWith('page')),
    );
    const own = bindingFor(mode, key) ?? (asArrow ? bindingFor(mode, asArrow) : undefined);
    if (own) return own.run(key);
    const any = bindingFor(mode, ANY_KEY);
    any?.run(key);
    // The letter that stops a playback or a celebration is not lost.
    if (isLetter && mode.covers !== 'pause') return line.insert(key);
    if (any) return;
    if (action?.name === 'type' || action?.name === 'recall') return bindingFor(table, key)?.run(key);
    const forTable = bindingFor(table, key);
    if (!forTable && [...key].length === 1) {
      return controller.say('That key does nothing here. ":" opens the command line.');
    }
    if (!forTable || mode === TOO_SMALL_MODE || !(mode.givesWay || action?.command)) return;
    controller.close();
    forTable.run(key);
  }

  private isDoubledEnter(): boolean {
    const { overlay, typedAt } = this.controller;
    const since = overlay?.mode.givesWay ? overlay.since : typedAt;
    return since !== undefined && (!overlay || this.controller.now() - since < DOUBLED_ENTER_MS);
  }

  private point(input: MouseInput): void {
    const { controller } = this;
    if (input.kind === 'press') {
      controller.typedAt = undefined;
      const any = bindingFor(controller.mode, ANY_KEY);
      if (any) return any.run(ANY_KEY);
      const click = this.clickAt(input.x, input.y);
      if (click) return click();
      if (controller.overlay && !controller.overlay.mode.scene) return controller.close();
    }
    const { geometry, overlay, hand } = controller;
    const command =
      geometry && !overlay ? this.mouse.handle(input, hand, geometry, controller.now()) : undefined;
    if (command) controller.run(command);
  }
}
