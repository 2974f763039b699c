import type { Lesson } from '../lesson';
import { characterLessons } from './zero-characters';
import { groupLessons } from './zero-groups';
import { pitfallLessons } from './zero-pitfalls';
import { positionLessons } from './zero-positions';
import { repetitionLessons } from './zero-repetition';

/** In teaching order: a lesson uses only what it, or one before it, has taught. */
export const zeroLessons: Lesson[] = [
  ...characterLessons,
  ...repetitionLessons,
  ...positionLessons,
  ...groupLessons,
  ...pitfallLessons,
];
