// The part of Discord's markup that the bot writes, as DOM nodes. No text is ever parsed as HTML.

/** @typedef {{ names: Map<string, string>, locale: string }} Reader */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

/** @type {(seconds: number, style: string, locale: string) => string} */
function moment(seconds, style, locale) {
  if (style !== "R") return new Date(seconds * 1000).toLocaleDateString(locale);
  const away = seconds - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(away) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(away / size), unit);
}

/** @type {[RegExp, (parts: string[], reader: Reader) => Node | string][]} */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/u, ([mark]) => mark],
  [/`([^`]+)`/, ([code]) => element("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*/, ([text], reader) => element("strong", {}, ...inline(text, reader))],
  [/~~((?:\\.|[^\\])+?)~~/, ([text], reader) => element("s", {}, ...inline(text, reader))],
  [/<@(\d+)>/, ([id], reader) => element("span", { className: "mention" }, `@${reader.names.get(id) ?? id}`)],
  [/<#\d+>/, () => element("span", { className: "mention" }, "#senet")],
  [/<t:(\d+):(\w)>/, ([seconds, style], reader) => moment(Number(seconds), style, reader.locale)],
  // A link to a message leads to its place on this page.
  [/\[([^\]]+)\]\(<https:[^>]+\/(\d+)>\)/, ([label, id]) => element("a", { href: `#m${id}` }, label)],
  [/https:\/\/discord\.com\/channels\/\S+\/(\d+)/, ([id]) => element("a", { href: `#m${id}` }, "#senet ›")],
];

/** @type {(text: string, reader: Reader) => (Node | string)[]} */
function inline(text, reader) {
  const found = INLINE.flatMap(([pattern, build]) => {
    const match = pattern.exec(text);
    return match ? [{ match, build }] : [];
  });
  const [first] = found.sort((one, other) => one.match.index - other.match.index);
  if (!first) return [text];
  const { match, build } = first;
  const rest = text.slice(match.index + match[0].length);
  return [text.slice(0, match.index), build(match.slice(1), reader), ...inline(rest, reader)];
}

/** @type {(line: string, reader: Reader) => HTMLElement} */
function paragraph(line, reader) {
  const [prefix, className] = [["-# ", "small"], ["- ", "item"]].find(([mark]) => line.startsWith(mark)) ?? ["", ""];
  return element("p", { className }, ...inline(line.slice(prefix.length), reader));
}

/** @type {(text: string, reader: Reader) => HTMLElement[]} */
export function markup(text, reader) {
  return text
    .split(/\n?```\n?/)
    .flatMap((part, index) =>
      index % 2 ? [element("pre", {}, part)] : part.split("\n").map((line) => paragraph(line, reader)),
    );
}
