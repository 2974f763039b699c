import type { Course } from './lesson';

export const courses: Course[] = [];
