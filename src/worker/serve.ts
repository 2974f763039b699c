import type { Engine } from '../engines/engine';
import type { Request } from './protocol';
import { createSession } from './session';

/** After highlights the worker keeps quiet this long, so that its other news cannot delay their painting. */
const frameMilliseconds = 16;

/** Connects a session to this worker's messages. */
export function serve(engine: Engine): void {
  // A message to ourselves waits behind the page's, without a timer's minimum delay.
  const { port1, port2 } = new MessageChannel();
  let hasDrawn = false;
  let quiet: ReturnType<typeof setTimeout> | undefined;
  const wake = () => {
    clearTimeout(quiet);
    quiet = undefined;
    port2.postMessage(null);
  };
  const receive = createSession(
    engine,
    (response, transfer) => {
      hasDrawn ||= response.type === 'news' && response.news.type === 'highlights';
      self.postMessage(response, { transfer });
    },
    (work) => {
      port1.onmessage = work;
      if (hasDrawn) quiet = setTimeout(wake, frameMilliseconds);
      else wake();
      hasDrawn = false;
    },
  );
  self.onmessage = ({ data }: MessageEvent<Request>) => {
    if (quiet && data.type === 'run') wake();
    receive(data);
  };
}
