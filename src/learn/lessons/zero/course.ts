import type { Lesson } from '../../lesson';
import { characterLessons } from './characters';
import { groupLessons } from './groups';
import { pitfallLessons } from './pitfalls';
import { positionLessons } from './positions';
import { repetitionLessons } from './repetition';

/** In teaching order: a lesson uses only what it, or one before it, has taught. */
export const zeroLessons: Lesson[] = [
  ...characterLessons,
  ...repetitionLessons,
  ...positionLessons,
  ...groupLessons,
  ...pitfallLessons,
];
