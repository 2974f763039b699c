import { markStale, setSelected, showHighlights } from '../editor/highlights';
import { editsOf, visibleSpans } from '../editor/text-editor';
import { MatchClient, type MatchListener } from '../worker/client';
import type { Filter, News, Query, Report } from '../worker/protocol';
import type { Settings } from '../workspace/schema';
import { requestPython } from './python';
import { useResults } from './results';
import { currentCursor, pickRow, setFilter, useSelection } from './selection';
import { askNativeSpanWith, onTextUpdate, textView } from './text';
import { useWorkspace } from './workspace';

const listener: MatchListener = {
  text: () => textView.state.doc,
  focus() {
    const { filter, from, count } = useSelection.getState();
    return { visible: visibleSpans(textView), cursor: currentCursor(), list: { filter, from, count } };
  },
  onNews,
  onLoading: (loading) => useResults.setState({ loading }),
  onCrash: (crash) => useResults.setState({ crash, loading: null }),
};

const clients = {
  javascript: new MatchClient('javascript', listener),
  python: new MatchClient('python', listener),
  go: new MatchClient('go', listener),
};

/** The chosen engine's worker. */
export const matcher = () => clients[useWorkspace.getState().settings.engine];

export function queryOf({
  engine,
  mode,
  cleanup,
  find,
  findFlags,
  validate,
  validateFlags,
}: Settings): Query {
  return { engine, mode, cleanup, find, findFlags, validate, validateFlags };
}

/** Starts on the text and patterns as they are now. `patience` multiplies the deadline. */
export function runAgain(patience = 1): void {
  if (useSelection.getState().picked !== null) useSelection.setState({ picked: null });
  matcher().run(queryOf(useWorkspace.getState().settings), patience);
  useResults.setState(({ runs }) => ({
    runs: runs + 1,
    isCurrent: false,
    isSelectedCurrent: false,
    patience,
    crash: null,
  }));
  markStale(textView);
}

function onNews(news: News) {
  switch (news.type) {
    case 'started':
      return useResults.setState({ problems: news.problems, warnings: news.warnings, loading: null });
    case 'highlights':
      return showHighlights(textView, news.highlights);
    case 'line-ends':
      return useResults.setState({ lineEnds: news });
    case 'report':
      return onReport(news.report);
  }
}

function onReport(report: Report) {
  const { selected, list } = report;
  const lineNumbers = list.rows.map((row) => textView.state.doc.lineAt(row.start).number);
  const isSelectedCurrent = selected !== 'pending';
  useResults.setState({
    report: { ...report, lineNumbers, mode: useWorkspace.getState().settings.mode },
    isCurrent: true,
    isSelectedCurrent,
    ...(isSelectedCurrent && { selected }),
    ...(report.isComplete && { boundaries: report.totals.boundaries }),
  });
  textView.dispatch({ effects: setSelected.of(isSelectedCurrent ? selected : null) });
  if (report.isComplete && !offersFilter(report, list.filter)) setFilter('all');
}

/** A filter whose button has gone must not go on hiding rows. */
function offersFilter({ totals }: Report, filter: Filter): boolean {
  if (filter === 'disagreements')
    return totals.urlLike > 0 && useWorkspace.getState().settings.validate !== '';
  return filter === 'all' || totals.boundaries !== null;
}

let lastStep = Promise.resolve();

/** Selects the row `by` places on. Steps queue, so that each starts where the last one landed. */
export function stepSelection(among: Filter | 'matches', by: number): void {
  lastStep = lastStep.then(async () => {
    const outcome = await matcher().ask({ topic: 'step', ask: { among, by, cursor: currentCursor() } });
    if (outcome.status === 'answered' && outcome.answer) pickRow(outcome.answer);
  });
}

/** Keeps the worker in step with the text, the patterns and what is in view. */
export function startMatching(): void {
  askNativeSpanWith(async (span) => {
    const unit = { javascript: null, python: 'Code points', go: 'Bytes' }[
      useWorkspace.getState().settings.engine
    ];
    if (!unit) return null;
    const outcome = await matcher().ask({ topic: 'native-span', ask: span });
    return outcome.status === 'answered' ? { unit, ...outcome.answer } : null;
  });
  onTextUpdate((update) => {
    if (update.docChanged) {
      matcher().changeText(editsOf(update.changes));
      runAgain();
    } else if (update.selectionSet) {
      useSelection.setState({ picked: null });
    } else if (update.viewportChanged) {
      matcher().refocus();
    }
  });
  useSelection.subscribe(() => matcher().refocus());
  useWorkspace.subscribe((now, before) => {
    const isNewEngine = now.settings.engine !== before.settings.engine;
    const isNewText = isNewEngine || now.generation !== before.generation;
    if (isNewEngine && now.settings.engine === 'python') requestPython();
    if (isNewEngine) clients[before.settings.engine].pause();
    if (isNewText) matcher().changeText(null);
    if (isNewText || JSON.stringify(queryOf(now.settings)) !== JSON.stringify(queryOf(before.settings)))
      runAgain();
  });
}
