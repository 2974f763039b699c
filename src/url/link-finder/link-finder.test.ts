import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findLinks, linkEndAt } from './link-finder';

// Each case is its own answer: ⟦ and ⟧ mark the links, and are taken out before the search.
const CASES: Record<string, string[]> = {
  'reads the scheme in any case, wherever it stands': [
    '⟦HTTPS://Shop.test/Cart⟧ and ⟦hTTp://b.test⟧',
    'git+⟦https://code.test/tool.git⟧ --proxy=⟦http://localhost:3128⟧',
    'ftp://files.test, ttp://a.test, https:/a.test',
    'https://⟦https://a.test/x⟧ ⟦https://a.test⟧⟦https://b.test⟧',
  ],
  "leaves the sentence's punctuation": [
    'Seen ⟦https://a.test/v2.1⟧? Yes: ⟦https://a.test/x⟧, ⟦https://a.test⟧.',
    '⟦https://a.test/x⟧… or ⟦https://a.test⟧...maybe ⟦https://a.test/y⟧—who knows',
    '⟦https://a.test/पृष्ठ⟧। ⟦https://a.test/صفحة⟧؟',
  ],
  'keeps the endings that belong to a URL': [
    '⟦https://a.test/docs/⟧ ⟦https://a.test/?t=YQ==⟧ ⟦https://a.test/id_⟧ ⟦https://a.test/C++⟧',
    '⟦https://a.test/@1.5,-2.5;z⟧ ⟦https://a.test/#⟧ ⟦https://a.test/old~⟧ ⟦https://a.test/🙂⟧',
  ],
  'keeps balanced brackets and no others': [
    '(⟦https://a.test/Io_(moon)⟧) [⟦https://a.test/?ids[]=1⟧] {⟦https://a.test/{id}⟧}',
    '⟦https://a.test/x⟧(see also) ⟦https://a.test/y⟧(z]',
    '⟦https://a.test/x⟧(⟦https://b.test/y⟧)',
  ],
  'tells quotes in a link from quotes around it': [
    "⟦https://a.test/Moore's_law⟧ ⟦https://a.test/?name='Ada'⟧ ⟦https://a.test/Moore’s⟧",
    '⟦https://a.test/?q="exact"⟧ ⟦https://a.test/?q={"a":""}⟧',
    `['⟦https://a.test/b⟧','c'] 'read ⟦https://a.test/Moore's_law⟧'`,
    '“⟦https://a.test/x⟧”然后 «⟦https://a.test/x⟧»-page ‘⟦https://a.test/x⟧’',
  ],
  'reads Markdown': [
    '[⟦https://a.test/x⟧](⟦https://b.test/y⟧ "Title") <⟦https://a.test/z⟧>',
    '**⟦https://a.test/x⟧**bold *⟦https://a.test/y⟧* `⟦https://a.test/z⟧`s',
    '_⟦https://a.test/x_y⟧_. __see ⟦https://a.test⟧__ ~~⟦https://a.test/~me⟧~~',
    '|⟦https://a.test/x?y⟧|cell| ⟦https://a.test/css?family=One|Two⟧',
    '⟦https://a.test/*/x⟧ `⟦https://a.test/*⟧` ⟦https://a.test/x\\_y⟧',
  ],
  'reads HTML and forum markup': [
    '<a href="⟦https://a.test/?x=1&amp;y=2⟧"class="z">⟦https://a.test/x⟧</a>',
    '&lt;⟦https://a.test/x⟧&gt; ⟦https://a.test/y⟧&nbsp;z &#39;⟦https://a.test/z⟧&#39;',
    '<!--⟦https://a.test⟧--> [url]⟦https://a.test/x⟧[/url]',
  ],
  'reads JSON and CSV': [
    '{"a":"⟦https://a.test/x⟧","b":"\\"⟦https://a.test/?y\\u0026z⟧\\"\\n⟦https://b.test/⟧\\nend"}',
    '7,⟦https://a.test/x⟧,done,⟦https://b.test/y⟧,8',
    '⟦https://a.test/x⟧,⟦https://b.test/y⟧;⟦https://c.test⟧,ada@mail.test',
    '⟦https://a.test/?urls=https://b.test,https://c.test⟧',
  ],
  'keeps final punctuation where markup holds the whole link': [
    '[Acme](⟦https://a.test/Acme_Inc.⟧) <⟦https://a.test/Help!⟧> <a href="⟦https://a.test/Why?⟧">',
    '{"a": "⟦https://a.test/D.C.⟧"} but "⟦https://a.test/x⟧." and (⟦https://a.test/x⟧.)',
    '[cut](⟦https://a.test/x⟧(y.',
  ],
  'leaves the marks of comments, footnotes and labels': [
    '<!--⟦https://a.test/x⟧--> /* ⟦https://a.test/x.map⟧*/ ⟦https://a.test/web/*/⟧',
    '⟦https://a.test/x⟧[^1] ⟦https://a.test/x⟧.[^note] ⟦https://a.test/x⟧&#8221; ⟦https://a.test/x⟧&hellip;',
    '<⟦https://a.test/?x=1⟧|label> {{cite|url=⟦https://a.test/?x=1⟧|title=X}}',
    '⟦https://a.test/x⟧👍 ⟦https://a.test/x⟧→次 ⟦https://a.test/x⟧・⟦https://a.test/wiki/I❤NY⟧',
  ],
  'stops at invisible characters': [
    '⟦https://a.test/x⟧\ufeff \u202a⟦https://a.test/y⟧\u202c ⟦https://a.test/z⟧\u200bmore',
    '\x1b[36m⟦http://localhost:5173/⟧\x1b[0m ⟦https://a.test/x⟧\ud800',
  ],
  'stops at Chinese, Japanese and Korean prose': [
    '地址是⟦https://a.test/x⟧，谢谢 『⟦https://a.test/y⟧』です ⟦https://a.test/z⟧｜次',
    '⟦https://a.test/x⟧（備考） ⟦https://a.test⟧에서 ⟦http://localhost⟧を開く.',
    '访问⟦https://a.test/docs⟧即可 ⟦https://a.test/x.html⟧を参照',
    '⟦https://a.test/docs⟧にあります ⟦https://a.test/docs/⟧を参照 ⟦https://a.test/docs⟧에서 확인',
    '见 ⟦https://a.test/docs⟧了解详情。 ⟦https://a.test/x⟧,然后 ⟦https://a.test/x/⟧——好',
    '访问⟦https://a.test/⟧即可 见⟦https://a.test/x⟧(官网) 詳細は⟦https://a.test/x/⟧にあります',
    '⟦https://a.test/vue源码⟧ 见⟦https://a.test/tags/前端⟧。 ⟦https://a.test/01.简介⟧ ⟦https://a.test/React란-무엇⟧',
    '詳細は⟦https://a.test/wiki/Xの悲劇⟧。 詳細は⟦https://a.test/wiki/となり⟧。',
    '⟦https://a.test/wiki/C言語⟧ ⟦https://a.test/wiki/水星（惑星）⟧',
  ],
  'takes every kind of host': [
    '⟦https://ada:p@ss!@a.test:8443/x⟧ ⟦https://a.test@b.test/⟧ ⟦https://a.test⟧@',
    '⟦http://[::1]:3000⟧, ⟦http://[fe80::1%25eth0]/⟧ ⟦http://10.0.0.255⟧.',
    '⟦https://☕.test⟧ ⟦https://www.shop東京.test⟧ ⟦https://пример.испытание/⟧ ⟦https://a.test⟧🎉',
    '⟦https://a.test:/x⟧ ⟦https://a.test./x⟧ ⟦https://a.test:70000/x⟧ ⟦https://a.test⟧: yes',
    '⟦https://my_app.a.test⟧ ⟦http://my_db:5432⟧',
  ],
  'finds no link without a host': [
    'https:// https:///x https://... https://[zz] https://a..test',
    'https://-a.test https://a-.test https://a_b.test https://xn--é.test',
    'http://256.0.0.1 http://1.2.3 http://1.2.3.4.5',
    'https://api.${domain}/x http://host:port/ https://<host>/',
    `https://${'a'.repeat(64)}.test https://${'abc.'.repeat(70)}test`,
  ],
};

function markLinks(text: string): string {
  return findLinks(text).reduceRight(
    (marked, { start, end }) => `${marked.slice(0, start)}⟦${marked.slice(start, end)}⟧${marked.slice(end)}`,
    text,
  );
}

describe.each(Object.entries(CASES))('the link finder %s', (_, cases) => {
  it.each(cases)('%j', (marked) => {
    expect(markLinks(marked.replace(/[⟦⟧]/g, ''))).toBe(marked);
  });
});

describe('linkEndAt', () => {
  const text = 'https://a.test/?next=https://b.test/x.';

  it('ends a URL nested in a query', () => {
    expect(linkEndAt(text, text.lastIndexOf('https'))).toBe(text.length - 1);
  });

  it.each([-1, 1, text.length, text.length + 1])('answers -1 at %i, where no scheme starts', (start) => {
    expect(linkEndAt(text, start)).toBe(-1);
  });
});

describe('on any text', () => {
  const piece = fc.oneof(
    fc.constantFrom('http://', 'https://a.test', 'https://a.test/', 'HTTP://[::1]', 'b', '80', '&quot;'),
    fc.constantFrom(...'\n\n\r ./?#:@,;|()[]{}<>"\'`*_~-\\“”’，（）語🙂'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  const anyText = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
  const holds = (check: (text: string) => void) =>
    fc.assert(fc.property(anyText, check), { seed: 58, numRuns: 2000 });

  it('links are in order, apart, and free of white space', () => {
    holds((text) => {
      let previousEnd = 0;
      for (const { start, end } of findLinks(text)) {
        expect(start).toBeGreaterThanOrEqual(previousEnd);
        expect(text.slice(start, end)).toMatch(/^https?:\/\/[^\s\p{Cs}]+$/iu);
        previousEnd = end;
      }
    });
  });

  it('findLinks reports what linkEndAt says at each offset outside a link', () => {
    holds((text) => {
      const links = [];
      for (let start = 0; start < text.length; start++) {
        const end = linkEndAt(text, start);
        if (end === -1) continue;
        links.push({ start, end });
        start = end - 1;
      }
      expect(findLinks(text)).toEqual(links);
    });
  });

  it('a link depends on its own line only', () => {
    holds((text) => {
      expect(text.split('\n').map(markLinks).join('\n')).toBe(markLinks(text));
    });
  });
});
