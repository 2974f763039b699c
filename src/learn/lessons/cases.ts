import type { Case } from '../lesson';

export const finds = (text: string, ...matches: string[]): Case => ({ kind: 'finds', text, matches });

const each =
  (kind: 'accepts' | 'rejects' | 'passes' | 'is-turned-away') =>
  (...texts: string[]): Case[] =>
    texts.map((text) => ({ kind, text }));
export const accepts = each('accepts');
export const rejects = each('rejects');
export const passes = each('passes');
export const turnsAway = each('is-turned-away');
