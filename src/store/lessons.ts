import { create } from 'zustand';
import { courses } from '../learn/courses';
import { workspaceOf, type Lesson } from '../learn/lesson';
import { noProgress, readProgress, writeProgress, type LessonProgress } from '../learn/progress';
import { emptyWorkspace } from '../workspace/schema';
import { bringBack, deskOf, openScratch, putDesk, useReplaced } from './desks';
import { lessonPrefix, useLearning } from './learning';
import { dismissNotice, inform, refuse } from './notices';
import { forget, remember, remembered } from './preferences';
import { useSaving } from './saving';
import { onTextUpdate, textView } from './text';
import { useWorkspace } from './workspace';

export const lessons = courses.flatMap((course) => course.lessons);

/** A longer text is not kept with a lesson's answer. */
const longestText = 50_000;

const keyOf = (id: string) => `lesson:${id}`;
const readAll = () => Object.fromEntries(lessons.map(({ id }) => [id, readProgress(remembered(keyOf(id)))]));

export const useProgress = create<Record<string, LessonProgress>>(readAll);

export function noteProgress(id: string, changes: Partial<LessonProgress>): void {
  const progress = { ...noProgress, ...useProgress.getState()[id], ...changes };
  useProgress.setState({ [id]: progress });
  if (!remember(keyOf(id), writeProgress(progress))) useSaving.setState({ isFailing: true });
}

function show(lesson: Lesson, workspace = useProgress.getState()[lesson.id]?.workspace) {
  dismissNotice();
  openScratch(workspace ?? workspaceOf(lesson), lessonPrefix + lesson.id);
  useLearning.setState({ isOpen: true, lessonId: lesson.id });
}

export function openLesson(id: string): void {
  const lesson = lessons.find((each) => each.id === id);
  if (lesson) show(lesson);
  else refuse('This link cannot be opened: there is no such lesson. Choose Learn to see them all.');
}

export function restartLesson(lesson: Lesson): void {
  noteProgress(lesson.id, { workspace: null });
  show(lesson, null);
}

/** Returns to the course list, and the playground to the learner's own work. */
export function leaveLesson(): void {
  if (useLearning.getState().lessonId === null) return;
  // The draft behind the lesson may have been deleted meanwhile.
  if (useReplaced.getState().desks.length > 0) bringBack();
  else putDesk(deskOf(emptyWorkspace));
}

export function closeLearn(): void {
  leaveLesson();
  useLearning.setState({ isOpen: false });
}

export function resetProgress(): void {
  const earlier = Object.entries(useProgress.getState());
  for (const { id } of lessons) forget(keyOf(id));
  useProgress.setState(readAll());
  const undo = () => {
    for (const [id, progress] of earlier) noteProgress(id, progress);
    dismissNotice();
  };
  inform('Your progress and answers were reset.', { label: 'Undo', run: undo });
}

function keepAnswer() {
  const lesson = lessons.find(({ id }) => id === useLearning.getState().lessonId);
  if (!lesson) return;
  const { doc } = textView.state;
  const text = doc.length > longestText ? workspaceOf(lesson).text : doc.toString();
  noteProgress(lesson.id, { workspace: { ...useWorkspace.getState().settings, text } });
}

onTextUpdate(({ docChanged }) => docChanged && keepAnswer());
useWorkspace.subscribe((now, before) => {
  if (now.generation !== before.generation) useLearning.setState({ lessonId: null });
  else if (now.settings !== before.settings) keepAnswer();
});
window.addEventListener('storage', () => useProgress.setState(readAll()));
