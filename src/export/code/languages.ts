import { go } from './go';
import { javascript, typescript } from './javascript';
import { python } from './python';

export const writers = { javascript, typescript, python, go };
export type Language = keyof typeof writers;
export const languages = Object.keys(writers) as Language[];
