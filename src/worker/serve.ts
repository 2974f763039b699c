import type { Engine } from '../engines/engine';
import type { Request } from './protocol';
import { createSession } from './session';

/** Connects a session to this worker's messages. */
export function serve(engine: Engine): void {
  // A message to ourselves waits behind the page's, without a timer's minimum delay.
  const { port1, port2 } = new MessageChannel();
  const receive = createSession(
    engine,
    (response, transfer) => self.postMessage(response, { transfer }),
    (work) => {
      port1.onmessage = work;
      port2.postMessage(null);
    },
  );
  self.onmessage = ({ data }: MessageEvent<Request>) => receive(data);
}
