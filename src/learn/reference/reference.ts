import type { EngineId } from '../../pattern/pattern';
import { emptyWorkspace, type Workspace } from '../../workspace/schema';
import { characterSections } from './characters';
import type { ReferenceEntry, ReferenceSection } from './entry';
import { flagAndTemplateSections } from './flags';
import { structureSections } from './structure';

const sections = [...characterSections, ...structureSections, ...flagAndTemplateSections];

/** Case counts in syntax, where `\d` and `\D` differ. Words are found by their start, in any case. */
function mentions({ syntax, meaning, keywords = '' }: ReferenceEntry, title: string, term: string): boolean {
  if (syntax.includes(term)) return true;
  if (term.startsWith('\\')) return meaning.includes(term);
  return ` ${title} ${meaning} ${keywords}`.toLowerCase().includes(` ${term.toLowerCase()}`);
}

/** What is true of an engine, narrowed to the entries that mention every term of `query`. */
export function referenceFor(engine: EngineId, query = ''): ReferenceSection[] {
  const terms = query.match(/\S+/g) ?? [];
  return sections
    .map(({ title, entries }) => ({
      title,
      entries: entries.filter(
        (entry) =>
          (entry.engines?.includes(engine) ?? true) && terms.every((term) => mentions(entry, title, term)),
      ),
    }))
    .filter(({ entries }) => entries.length > 0);
}

export function exampleWorkspace(engine: EngineId, { example }: ReferenceEntry): Workspace {
  const { find, flags = '', text, replace } = example;
  return {
    ...emptyWorkspace,
    engine,
    find,
    findFlags: flags,
    text,
    replace: replace?.template ?? '',
    cleanup: 'none',
  };
}
