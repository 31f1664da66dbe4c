import { Panel } from '../components/Panel.js';
import { Button, Paragraph, Row } from '../components/text.js';
import type { Screen } from '../state/state.js';
import { closeAndSend } from '../state/updates.js';

const [yes, no] = [closeAndSend('yes'), closeAndSend('no')];

/** Only a plain yes agrees: closing the panel in any other way is a no. */
export const question: Screen<{ readonly text: string }> = {
  bindings: () => [
    { keys: ['enter'], offer: ['yes', 1], run: yes },
    { keys: ['escape'], offer: ['no', 1], run: no },
  ],
  Panel: ({ text }) => (
    <Panel width={40} onClose={no}>
      <Paragraph>{text}</Paragraph>
      <Row marginTop={1} justifyContent="space-between">
        <Button label="Yes" onClick={yes} isChosen />
        <Button label="No" onClick={no} />
      </Row>
    </Panel>
  ),
};
