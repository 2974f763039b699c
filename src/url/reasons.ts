import { asTyped, percentDecoded, significant, type Typed } from './as-typed';
import { codePointLabel } from './code-point';
import { isHttp } from './parser';

/** A few words for a row, and a sentence for the selected candidate. */
export interface Reason {
  name: string;
  detail: string;
}

export interface ParserVerdict {
  kind: 'url' | 'repaired' | 'other-scheme' | 'not-a-url';
  reasons: Reason[];
}

/** `new URL` decides. The reasons only explain its answer, so they cannot contradict it. */
export function parserVerdict(candidate: string): ParserVerdict {
  const url = URL.parse(candidate);
  const typed = asTyped(candidate);
  if (typed && url && isHttp(url)) {
    const reasons = repairsOf(candidate, typed, url);
    return { kind: reasons.length > 0 ? 'repaired' : 'url', reasons };
  }
  if (candidate !== '' && candidate.trim() === '')
    return notUrl('only white space', 'It holds nothing but white space.');
  if (!typed || looksLikeHostAndPort(typed)) {
    return notUrl('no scheme', 'It does not start with a scheme such as https://.');
  }
  const scheme = cut(typed.scheme.toLowerCase());
  if (scheme === 'http' || scheme === 'https') return causeOf(typed);
  const detail = `Its scheme is ${scheme}, and only http and https count here.`;
  return { kind: 'other-scheme', reasons: [{ name: `scheme is ${scheme}`, detail }] };
}

const notUrl = (name: string, detail: string): ParserVerdict => ({
  kind: 'not-a-url',
  reasons: [{ name, detail }],
});

const cut = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** To the parser, `example.com:8080` has the scheme `example.com`. Nobody means that. */
function looksLikeHostAndPort({ scheme, slashes, host }: Typed): boolean {
  return slashes === '' && /^\d+$/.test(host) && /\.|^localhost$/i.test(scheme);
}

function causeOf({ host, port }: Typed): ParserVerdict {
  if (host === '') return notUrl('no host', 'There is no host after the scheme.');
  if (port && URL.parse(`http://${host}/`)) {
    return /^\d+$/.test(port)
      ? notUrl('port out of range', `The port ${cut(port)} is out of range: the highest is 65535.`)
      : notUrl(
          'port is not a number',
          `What follows the host's colon, “${cut(port)}”, is not a port number.`,
        );
  }
  if (host.startsWith('[')) {
    return notUrl(
      'bad IPv6 address',
      'The brackets must hold an IPv6 address: eight hex groups, or fewer with one “::”.',
    );
  }
  const decoded = percentDecoded(host).normalize('NFKC');
  const [forbidden] = /[\0- #%/:<>?@[\\\]^|\x7f\ufffd\p{Noncharacter_Code_Point}]/u.exec(decoded) ?? [];
  if (forbidden) {
    return notUrl(
      'forbidden character in the host',
      `A host cannot hold ${characterName(forbidden)}, even percent-encoded.`,
    );
  }
  if (/(?:^|[.。])(?:\d+|0x[\da-f]*)[.。]?$/i.test(decoded)) {
    return notUrl(
      'bad IPv4 address',
      'A host that ends in a number must be an IPv4 address: four numbers from 0 to 255.',
    );
  }
  return notUrl(
    'invalid host name',
    'The host breaks the rules for international domain names, or its Punycode is broken.',
  );
}

function characterName(character: string): string {
  if (character === ' ') return 'a space';
  const code = character.codePointAt(0) ?? 0;
  return code > 32 && code < 127 ? `“${character}”` : `the character ${codePointLabel(code)}`;
}

/** What the parser had to mend. Mere normalising, such as lower case or Punycode, is no repair. */
function repairsOf(candidate: string, typed: Typed, url: URL): Reason[] {
  const { scheme, slashes, user, password, host, path, query, fragment } = typed;
  const kept = significant(candidate);
  const repairs: Reason[] = [];
  const add = (applies: boolean, name: string, detail: string) => applies && repairs.push({ name, detail });

  add(
    kept !== candidate,
    'white space removed',
    'The parser removed white space around it, or a tab or newline inside.',
  );
  add(
    slashes.length < 2,
    'slashes completed',
    `The parser completed ${scheme}:${slashes} to ${url.protocol}//.`,
  );
  add(slashes.length > 2, 'extra slashes dropped', 'The parser dropped the extra slashes after the scheme.');
  add((slashes + path).includes('\\'), 'backslash turned', 'The parser turned a backslash into a slash.');
  add(kept.includes(' '), 'space encoded', 'The parser encoded a space as %20.');

  const unsafe = [
    ...new Set([user, password, path, query, fragment].join('').match(/[\0-\x1f\x7f"<>`{}^]/g)),
  ];
  const encoded = unsafe.find((character) => count(url.href, character) < count(kept, character));
  add(
    encoded !== undefined,
    'character encoded',
    `The parser percent-encoded ${characterName(encoded ?? '')}.`,
  );
  add(
    `${user}${password}`.includes('@'),
    'extra @ encoded',
    'The parser took the last @ as the end of the user name, and encoded the others.',
  );

  if (/^[\d.]+$/.test(url.hostname)) {
    add(
      host !== url.hostname,
      'numeric host rewritten',
      `The parser rewrote the numeric host ${cut(host)} as ${url.hostname}.`,
    );
  } else {
    const isDisguised =
      /[%。\p{Default_Ignorable_Code_Point}]/u.test(host) || host.normalize('NFKC') !== host.normalize('NFC');
    add(
      isDisguised && host !== url.hostname,
      'host rewritten',
      `The parser read the host ${cut(host)} as ${cut(url.hostname)}.`,
    );
  }
  return repairs;
}

const count = (text: string, character: string) => text.split(character).length;
