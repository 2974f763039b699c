import type { Extension } from '@codemirror/state';
import { Decoration, highlightSpecialChars, MatchDecorator, ViewPlugin } from '@codemirror/view';
import { invisible, invisibleName } from '../pattern/invisibles';
import { element } from './dom';

const labels = highlightSpecialChars({
  specialChars: new RegExp(invisible.source, 'g'),
  render(code) {
    const label = element('span', 'invisible');
    label.dataset.name = label.title = label.ariaLabel = invisibleName(code);
    label.role = 'img';
    return label;
  },
});

const tab = Decoration.mark({ class: 'cm-highlightTab' });
const space = Decoration.mark({ class: 'cm-highlightSpace' });
const blanks = new MatchDecorator({
  regexp: /\t| (?= {0,40}\r?$)/g,
  decoration: ([blank]) => (blank === '\t' ? tab : space),
});

/** Labels control characters and odd spaces, and marks tabs and the spaces that end a line. */
export const showInvisibles: Extension = [
  labels,
  ViewPlugin.define(
    (view) => ({
      decorations: blanks.createDeco(view),
      update(update) {
        this.decorations = blanks.updateDeco(update, this.decorations);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  ),
];
