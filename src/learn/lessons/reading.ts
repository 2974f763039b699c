// Where the lessons send a reader for more.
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

const standard = (title: string, id: string) => ({
  title: `URL Standard: ${title}`,
  url: `https://url.spec.whatwg.org/#${id}`,
});
const python = (title: string, page: string) => ({
  title: `Python: ${title}`,
  url: `https://docs.python.org/3/library/${page}`,
});

export const reading = {
  anchors: mdnReference('^ and $', 'Input_boundary_assertion'),
  classes: mdnReference('character classes', 'Character_class'),
  quantifiers: mdnReference('quantifiers', 'Quantifier'),
  alternation: mdnReference('alternation', 'Disjunction'),
  plainGroups: mdnReference('non-capturing groups', 'Non-capturing_group'),
  namedGroups: mdnReference('named groups', 'Named_capturing_group'),
  properties: mdnReference('Unicode properties', 'Unicode_character_class_escape'),
  newUrl: {
    title: 'MDN: the URL constructor',
    url: 'https://developer.mozilla.org/en-US/docs/Web/API/URL/URL',
  },
  urlCharacters: standard('the characters of a URL', 'url-code-points'),
  urlParts: standard('the parts of a URL', 'url-representation'),
  hosts: standard('hosts', 'host-representation'),
  escapes: standard('percent-encoding', 'percent-encoded-bytes'),
  parsing: standard('parsing', 'url-parsing'),
  searchAndMatch: python('search() and match()', 're.html#search-vs-match'),
  rstrip: python('str.rstrip', 'stdtypes.html#str.rstrip'),
  punctuation: python('string.punctuation', 'string.html#string.punctuation'),
  urlparse: python('URL parsing security', 'urllib.parse.html#url-parsing-security'),
  goParse: { title: 'Go: url.Parse', url: 'https://pkg.go.dev/net/url#Parse' },
};
