import type { Case } from '../lesson';

export const finds = (text: string, ...matches: string[]): Case => ({ kind: 'finds', text, matches });
export const accepts = (text: string): Case => ({ kind: 'accepts', text });
export const rejects = (text: string): Case => ({ kind: 'rejects', text });

const mdn = 'https://developer.mozilla.org/en-US/docs/Web/JavaScript';

export const mdnReference = (title: string, page: string) => ({
  title: `MDN: ${title}`,
  url: `${mdn}/Reference/Regular_expressions/${page}`,
});

export const mdnGuide = (title: string, page: string) => ({
  title: `MDN guide: ${title}`,
  url: `${mdn}/Guide/Regular_expressions/${page}`,
});

export const pythonHowTo = (title: string, section: string) => ({
  title: `Python: ${title}`,
  url: `https://docs.python.org/3/howto/regex.html#${section}`,
});
