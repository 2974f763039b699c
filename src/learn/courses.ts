import type { Course } from './lesson';
import { urlLessons } from './lessons/urls/course';
import { zeroLessons } from './lessons/zero/course';

export const courses: Course[] = [
  { title: 'Regex from zero', lessons: zeroLessons },
  { title: 'Matching URLs', lessons: urlLessons },
];
