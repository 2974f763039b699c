/** A place where URLs stand. */
export interface Surrounding {
  name: string;
  /** Each `URL` in it stands for a plain URL. */
  texts: string[];
}

/** Every other surrounding has words around the URL too, so it is only judged once this one is right. */
export const sentence: Surrounding = { name: 'words around it', texts: ['See URL for more'] };

export const surroundings: Surrounding[] = [
  { name: 'the end of a sentence', texts: ['See URL.', 'See URL!', 'Seen URL?'] },
  {
    name: 'a comma or colon after it',
    texts: ['See URL, then ask', 'See URL: it helps', 'See URL; it helps'],
  },
  { name: 'brackets around it', texts: ['Docs (URL) help', 'Docs [URL] help'] },
  { name: 'quotes around it', texts: ['Open "URL" now', "Open 'URL' now", 'Open “URL” now'] },
  { name: 'the end of a line', texts: ['URL\nNext line', 'URL\r\nNext line'] },
  { name: 'a Chinese full stop after it', texts: ['请看 URL。谢谢'] },
  { name: 'a Markdown link', texts: ['[Docs](URL)', '[Docs](URL "Title")'] },
  { name: 'a URL as a Markdown label', texts: ['[URL](URL)'] },
  { name: 'Markdown code or bold', texts: ['Open `URL` now', 'Open **URL** now'] },
  { name: 'angle brackets around it', texts: ['Open <URL> now'] },
  { name: 'an HTML attribute', texts: ['<a href="URL">Docs</a>', "<a href='URL'>Docs</a>"] },
  { name: 'HTML text', texts: ['<p>URL</p>'] },
  { name: 'a JSON string', texts: ['{"url": "URL"}', '{"url":"URL","id":1}'] },
  { name: 'a JSON list', texts: ['["URL","URL"]'] },
];
