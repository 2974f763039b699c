/**
 * After a key, Chromium holds back a worker's messages until it has painted the key's frame, but lets
 * a broadcast through. Highlights are sent both ways, so that they can make that frame.
 * Null where the browser refuses, as Firefox does with storage blocked.
 */
export function openFastLane(name: string): BroadcastChannel | null {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}
