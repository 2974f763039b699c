import { create } from 'zustand';

/** `lessonId` is the lesson whose exercise the playground shows. */
export const useLearning = create<{ isOpen: boolean; lessonId: string | null }>(() => ({
  isOpen: false,
  lessonId: null,
}));

export const lessonPrefix = '#lesson=';

/** The course itself loads on first use. */
export const loadLessons = () => import('./lessons');

export async function toggleLearn(): Promise<void> {
  if (useLearning.getState().isOpen) (await loadLessons()).closeLearn();
  else useLearning.setState({ isOpen: true });
}
