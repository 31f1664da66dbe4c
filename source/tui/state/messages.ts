import type { Message, State, Update } from './state.js';

/** Long enough to be read by someone who is playing fast. */
const WARNING_MS = 5000;
const MOST_WARNINGS = 3;

export const warn =
  (text: string): Update =>
  (state) => {
    const others = state.warnings.filter((warning) => warning.text !== text);
    return { ...state, warnings: [...others, { text, at: state.now }].slice(-MOST_WARNINGS) };
  };

/** A refusal or an answer that has not been read, as in the midst of a paste, stays on as a warning. */
function withMessage(state: State, message: State['message']): State {
  const { message: old } = state;
  const mustStay = old && !old.isRead && (old.tone === 'refusal' || old.tone === 'answer');
  return { ...(mustStay ? warn(old.text)(state) : state), message };
}

export const say =
  (text: string, tone: Message['tone'] = 'plain'): Update =>
  (state) =>
    withMessage(state, { tone, text });

export const clearMessage: Update = (state) => ({ ...withMessage(state, undefined), advice: undefined });

/** A key shows that the message was read. It clears a refusal, and any warning that has had its time. */
export const markRead: Update = (state) => ({
  ...state,
  message: state.message && state.message.tone !== 'refusal' ? { ...state.message, isRead: true } : undefined,
  warnings: state.warnings.filter(({ at }) => state.now - at < WARNING_MS),
});
