// What counts as the same word: case, accents, hyphens, endings and British spellings make no difference.

// The endings, spellings and filler words below are English. Another language's words are only told from their plurals.
export const IS_ENGLISH = /^(en\b|$)/.test(document.documentElement.lang);

const FILLER = new Set(
  `a about after am an and any are as at be been being but by can could did do does doing for from get gets getting got
  guy happen happens has have he her him his how i if im in into is it its many me mean means much my need needs of on
  or our per rule rules she should so some somebody someone something still than that the their them then there they
  this to try us vs want was we what whats when where which while who why will with work works would you your`.split(/\s+/),
);

const SPELLINGS = [
  [/oeu(vre?)?/, (_, ending) => (ending ? "euver" : "eu")],
  [/(?<=...)our/, "or"],
  [/(?<=..[tb])re(?=s?$)/, "er"],
  [/(?<=fen|icen)c/, "s"],
  [/(?<=...[iy])s(?=e[ds]?$|ing$|ation)/, "z"],
];
const ENDINGS = [
  [/(?<=....)ness$/, ""],
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=.[^su])s$/, ""],
  [/(?<=[aeiouy].*)(ing|(?<=..[^e])ed)$/, ""],
  [/(?<=..)e$/, ""],
  [/y$/, "i"],
  [/(?<=.)([a-z])\1$/, "$1"],
];

const OTHER_ENDINGS = [[/(?<=...)[sx]$/, ""]];
// Letters that Unicode does not take apart.
const PLAIN_LETTERS = { æ: "ae", œ: "oe", ß: "ss", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" };
const NUMBER_WORDS = new Map("zero one two three four five six seven eight nine ten".split(" ").map((word, at) => [word, String(at)]));

const rewrite = (word, rules) => rules.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), word);
const stems = new Map();

/** The runs of letters and of digits, in lowercase: "VX-80" and "vx80" are both vx, 80. */
export function split(text) {
  // Patterns for all of Unicode are slow to compile and to run, and most text does not need them.
  const whole = IS_ENGLISH ? text.replace(/['’]/g, "") : text;
  if (!/[^ -~’“”–—−×·…¦\xa0]/.test(text)) return whole.toLowerCase().match(/[a-z]+|\d+/g) ?? [];
  const unaccented = whole.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").normalize("NFC");
  const plain = unaccented.replace(/[æœßøłđðþıς]/g, (letter) => PLAIN_LETTERS[letter]);
  // Chinese and Japanese have no spaces, so each character counts as a word, and those that stand together rank first.
  return plain.match(/[\p{sc=Han}\p{sc=Hiragana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}])[\p{L}\p{M}])+|\p{N}+/gu) ?? [];
}

export const american = (word) => (IS_ENGLISH ? rewrite(word, SPELLINGS) : word);
export const isFiller = (word) => IS_ENGLISH && FILLER.has(word);
export const isNegation = (word) => IS_ENGLISH && ["no", "not", "without"].includes(word);

/** "Armed" for "unarmed", and "weight" for "weightless". */
export const positiveOf = (word) => IS_ENGLISH && word.match(/(?<=^un).{4,}|.{3,}(?=less$)/)?.[0];

export function stem(word) {
  if (!stems.has(word)) stems.set(word, IS_ENGLISH ? NUMBER_WORDS.get(word) ?? rewrite(american(word), ENDINGS) : rewrite(word, OTHER_ENDINGS));
  return stems.get(word);
}

/** The words that carry the meaning. A name such as WILL is all filler, and is kept. */
export function meaningful(words) {
  const kept = words.filter((word) => !isFiller(word));
  return kept.length ? kept : words;
}

/** Whether at most `slips` wrong, missing, extra or swapped letters turn `typed` into `known`, or into its start. */
export function isNear(typed, known, slips, intoStart = false, at = 0, knownAt = 0) {
  const spare = known.length - knownAt - (typed.length - at);
  if (-spare > slips || (spare > slips && !intoStart)) return false;
  while (at < typed.length && typed.charCodeAt(at) === known.charCodeAt(knownAt)) at++, knownAt++;
  if (at === typed.length || knownAt === known.length) return true;
  if (!slips--) return false;
  const swapped = typed[at] === known[knownAt + 1] && typed[at + 1] === known[knownAt];
  return (
    isNear(typed, known, slips, intoStart, at + 1, knownAt + 1) ||
    isNear(typed, known, slips, intoStart, at + 1, knownAt) ||
    isNear(typed, known, slips, intoStart, at, knownAt + 1) ||
    (swapped && isNear(typed, known, slips, intoStart, at + 2, knownAt + 2))
  );
}
