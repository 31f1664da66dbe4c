import type { ReactElement } from 'react';
import { Row } from '../components/Bar.js';
import { Button, Paragraph } from '../components/Label.js';
import { Panel } from '../components/Panel.js';
import { usePanelWidth } from '../state/context.js';
import type { Screen } from '../state/state.js';
import { closeAndSend } from '../state/updates.js';

type Props = { readonly text: string };

const [yes, no] = [closeAndSend('yes'), closeAndSend('no')];

/** Only a plain yes agrees: closing the panel in any other way is a no. */
export const question: Screen<Props> = {
  bindings: () => [
    { keys: ['enter'], offer: ['yes', 1], run: yes },
    { keys: ['escape'], offer: ['no', 1], run: no },
  ],
  Panel: Question,
};

function Question({ text }: Props): ReactElement {
  const width = usePanelWidth(40);
  return (
    <Panel width={width}>
      <Paragraph width={width}>{text}</Paragraph>
      <Row marginTop={1} justifyContent="space-between">
        <Button onClick={yes} isChosen>
          Yes
        </Button>
        <Button onClick={no}>No</Button>
      </Row>
    </Panel>
  );
}
