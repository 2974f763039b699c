import type { Lesson } from '../../lesson';
import { basicLessons } from './basics';
import { findingLessons } from './finding';
import { parserLessons } from './parsers';
import { validatingLessons } from './validating';

export const urlLessons: Lesson[] = [
  ...basicLessons,
  ...findingLessons,
  ...validatingLessons,
  ...parserLessons,
];
