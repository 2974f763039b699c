import type { Extension } from '@codemirror/state';
import { Decoration, MatchDecorator, ViewPlugin, WidgetType } from '@codemirror/view';
import { invisible, invisibleName } from '../pattern/invisibles';
import { element } from './dom';

class Label extends WidgetType {
  constructor(private readonly name: string) {
    super();
  }

  override eq({ name }: Label) {
    return name === this.name;
  }

  override toDOM() {
    const label = element('span', 'invisible');
    label.dataset.name = label.title = label.ariaLabel = this.name;
    label.role = 'img';
    return label;
  }

  override ignoreEvent() {
    return false;
  }
}

const labels = new MatchDecorator({
  regexp: new RegExp(invisible.source, 'g'),
  decoration: ([character]) =>
    Decoration.replace({ widget: new Label(invisibleName(character.charCodeAt(0))) }),
});

const tab = Decoration.mark({ class: 'cm-highlightTab' });
const space = Decoration.mark({ class: 'cm-highlightSpace' });
const blanks = new MatchDecorator({
  regexp: /\t| (?= {0,40}\r?$)/g,
  decoration: ([blank]) => (blank === '\t' ? tab : space),
});

/** Searches what is in view afresh. CodeMirror's own updating reads all of an edited line, however long. */
const inView = (decorator: MatchDecorator) =>
  ViewPlugin.define(
    (view) => ({
      decorations: decorator.createDeco(view),
      update({ docChanged, viewportChanged }) {
        if (docChanged || viewportChanged) this.decorations = decorator.createDeco(view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );

/** Labels control characters and odd spaces, and marks tabs and the spaces that end a line. */
export const showInvisibles: Extension = [inView(labels), inView(blanks)];
