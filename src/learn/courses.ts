import type { Course } from './lesson';
import { zeroLessons } from './lessons/zero';

export const courses: Course[] = [{ title: 'Regex from zero', lessons: zeroLessons }];
