import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { landmark, landmarkLine } from './inputs';
import { median } from './section';
import { textbox } from './stage';

/** A key, and the element that shows it has been answered: one that fits `selector` and reads `text`. */
export interface Stroke {
  key: string;
  selector: string;
  text: string;
}

/** Keys that can be pressed over and over, because the last undoes the others. */
export interface Edit {
  placeCursor(page: Page): Promise<void>;
  strokes: Stroke[];
}

export type End = 'start' | 'far end';

async function press(page: Page, key: string, times: number) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

async function goTo(page: Page, end: End) {
  await textbox(page, 'Sample text').press(`ControlOrMeta+${end === 'start' ? 'Home' : 'End'}`);
}

/** A space inside the landmark URL. A highlight that was only moved along with the text does not pass. */
export function textEdit(end: End = 'start'): Edit {
  const cut = landmark.indexOf(',');
  return {
    async placeCursor(page) {
      await goTo(page, end);
      if (end === 'start') await press(page, 'ArrowRight', cut);
      else await press(page, 'ArrowLeft', landmarkLine.length - cut);
    },
    strokes: [
      { key: 'Space', selector: '.cm-match', text: landmark.slice(0, cut) },
      { key: 'Backspace', selector: '.cm-match', text: landmark },
    ],
  };
}

/** The same keys where there is no highlight to wait for, only the text. */
export function bareTextEdit(end: End): Edit {
  const strokes = [
    { key: 'Space', selector: '.cm-line', text: landmarkLine.replace(',', ' ,') },
    { key: 'Backspace', selector: '.cm-line', text: landmarkLine },
  ];
  return { ...textEdit(end), strokes };
}

/** A dot in the negated class of a Find pattern that ends in `]+`, which shortens every match. */
export function patternEdit(end: End = 'start'): Edit {
  return {
    async placeCursor(page) {
      await goTo(page, end);
      await textbox(page, 'Find pattern').press('ControlOrMeta+End');
      await press(page, 'ArrowLeft', 2);
    },
    strokes: [
      { key: '.', selector: '.cm-match', text: landmark.slice(0, landmark.indexOf('.')) },
      { key: 'Backspace', selector: '.cm-match', text: landmark },
    ],
  };
}

/** Runs in the page. The wrapper keeps Playwright from awaiting the time before the key is pressed. */
function watch({ selector, text }: Stroke): { milliseconds: Promise<number> } {
  const isShown = () => [...document.querySelectorAll(selector)].some((each) => each.textContent === text);
  if (isShown()) throw new Error(`“${text}” is shown before the key, so it proves nothing.`);
  const milliseconds = new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error(`“${text}” was never shown.`)), 30_000);
    const onFrame = (pressed: number) => {
      if (!isShown()) return void requestAnimationFrame(() => onFrame(pressed));
      // A message sent during a frame arrives once that frame has been laid out and painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - pressed);
      port2.postMessage(null);
    };
    const onKey = ({ timeStamp }: Event) => requestAnimationFrame(() => onFrame(timeStamp));
    addEventListener('keydown', onKey, { capture: true, once: true });
  });
  return { milliseconds };
}

/** Milliseconds from a real key's event to the painted answer. */
export async function timeStroke(page: Page, stroke: Stroke): Promise<number> {
  const watcher = await page.evaluateHandle(watch, stroke);
  await page.keyboard.press(stroke.key);
  return watcher.evaluate(({ milliseconds }) => milliseconds);
}

/** The median of `timeStroke` at a quick typist's pace, so that a key can find the last one's work going on. */
export async function timeEdit(page: Page, edit: Edit, rounds = 8): Promise<number> {
  await edit.placeCursor(page);
  await pause(200);
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const stroke of edit.strokes) {
      times.push(await timeStroke(page, stroke));
      // Uneven pauses spread the keys over the frame.
      await pause(60 + ((times.length * 7) % 17));
    }
  }
  return median(times);
}
