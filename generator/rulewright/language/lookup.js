// The reader's words for an English text, with each {name} filled in. `words` is the catalog.
const filledIn = (text, values) => text.replace(/\{(\w+)\}/g, (whole, name) => values?.[name] ?? whole);
const formsOf = (english) => (Object.hasOwn(words.translations, english) ? words.translations[english] : null);
const _ = (english, values) => filledIn(formsOf(english)?.[0] ?? english, values);

function ngettext(one, many, count, values) {
  const forms = formsOf(one);
  const translated = forms && forms[Math.min(words.pluralForms[count < 100 ? count : 100 + (count % 100)], forms.length - 1)];
  return filledIn(translated ?? (count === 1 ? one : many), { count, ...values });
}
