import type { Course } from './lesson';
import { urlLessons } from './lessons/urls';
import { zeroLessons } from './lessons/zero';

export const courses: Course[] = [
  { title: 'Regex from zero', lessons: zeroLessons },
  { title: 'Matching URLs', lessons: urlLessons },
];
