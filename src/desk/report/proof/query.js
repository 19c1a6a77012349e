// Reads what is typed into Go to.

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
/** Words that may stand round a number or within a date, and say nothing. */
const FILLERS = ["no", "nr", "number", "puzzle", "the", "of", "st", "nd", "rd", "th"];

/**
 * What is known of a date. Months count from 1, and weekdays from 0 for Sunday.
 * @typedef {{ year?: number, month?: number, day?: number, weekday?: number }} Reading
 */

/**
 * @param {string} text
 * @returns {string[]}
 */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];

/**
 * @param {string[]} names
 * @param {string} word
 */
const indexOfName = (names, word) => (word.length < 3 ? -1 : names.findIndex((name) => name.startsWith(word)));

/**
 * Each way to read a text as a date: "3/4" has two.
 * @param {string} text
 * @returns {Reading[]}
 */
function readDate(text) {
  // The sheet's headings all have a date in this form, whatever else they say.
  const iso = text.match(/(\d{4})[-/. ]+(\d\d?)[-/. ]+(\d\d?)(?!\d)/);
  if (iso) return [{ year: Number(iso[1]), month: Number(iso[2]), day: Number(iso[3]) }];
  /** @type {Reading} */
  const known = {};
  for (const word of wordsOf(text)) {
    if (indexOfName(MONTHS, word) >= 0) known.month = indexOfName(MONTHS, word) + 1;
    else if (indexOfName(WEEKDAYS, word) >= 0) known.weekday = indexOfName(WEEKDAYS, word);
    else if (!FILLERS.includes(word)) return [];
  }
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const isYearFirst = numbers[0] > 999;
  const short = numbers.filter((number) => number < 1000);
  if (numbers.length - short.length > 1) return [];
  known.year = numbers.find((number) => number > 999);
  if (!known.year && short.length === (known.month ? 2 : 3)) known.year = 2000 + Number(short.pop());
  const [first, second] = short;
  if (known.month) return short.length < 2 ? [{ ...known, day: first }] : [];
  if (short.length === 2) {
    return [
      { ...known, month: first, day: second },
      { ...known, month: second, day: first },
    ];
  }
  if (short.length > 2) return [];
  if (known.weekday !== undefined) return [{ ...known, day: first }];
  return isYearFirst && first ? [{ ...known, month: first }] : [];
}

/**
 * @param {string} date
 * @param {Reading} reading
 */
function isDate(date, reading) {
  const [year, month, day] = date.split("-").map(Number);
  const own = [year, month, day, new Date(date).getUTCDay()];
  return [reading.year, reading.month, reading.day, reading.weekday].every((it, at) => (it ?? own[at]) === own[at]);
}

/**
 * The puzzles that have a number, and any words of a name that come with it.
 * @param {string} text
 * @param {SVGElement[]} index
 */
function withNumber(text, index) {
  const numbers = text.match(/\d+/g) ?? [];
  const words = wordsOf(text).filter((word) => !FILLERS.includes(word));
  // A dot's title ends with a colon and the grade.
  const nameOf = (/** @type {SVGElement} */ dot) => wordsOf((dot.textContent ?? "").replace(/:[^:]*$/, ""));
  const same = index.filter(({ dataset }) => numbers.length === 1 && Number(dataset.number) === Number(numbers[0]));
  return same.filter((dot) => words.every((word) => nameOf(dot).includes(word)));
}

/**
 * The ids of the days, or else of the cards, that a text may mean.
 * @param {string} typed
 * @param {SVGElement[]} index
 */
export function matchesOf(typed, index) {
  const text = typed.normalize("NFKC").replace(/(\d),(?=\d{3}\b)/g, "$1");
  const readings = readDate(text);
  const dates = [...new Set(index.flatMap(({ dataset }) => dataset.date ?? []))].sort();
  const days = dates.filter((date) => readings.some((reading) => isDate(date, reading)));
  return days.length ? days.map((date) => `d${date}`) : withNumber(text, index).map((dot) => `p${dot.dataset.card}`);
}
