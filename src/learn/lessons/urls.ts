import type { Lesson } from '../lesson';
import { basicLessons } from './urls-basics';
import { findingLessons } from './urls-finding';
import { parserLessons } from './urls-parsers';
import { validatingLessons } from './urls-validating';

export const urlLessons: Lesson[] = [
  ...basicLessons,
  ...findingLessons,
  ...validatingLessons,
  ...parserLessons,
];
