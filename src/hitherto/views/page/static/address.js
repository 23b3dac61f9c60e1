// Finds the last stop by the day or time in the address, on the rules of `--as-of`. It is the story's `find`.
const DAY = 86400;
const DAYS_BEFORE_1970 = 719163;
const FORTNIGHT = 14;
const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
const MONTHS = "january february march april may june july august september october november december".split(" ");
const anyOf = (names) => `(?<![a-z])(${names.map((name) => name.slice(0, 3)).join("|")})([a-z]*)\\.?`;
const GAP = "[\\s,_+-]*";
const DAY_OF_MONTH = "(?<![\\d:])(\\d\\d?)(?:st|nd|rd|th)?(?![\\d:])";
const YEAR = `(?:${GAP}(\\d{4})(?!\\d))?`;

/** Its message ends the sentence "The address names no moment of this story: …". */
class Refusal extends Error {}
const UNREADABLE = "it cannot be read as a time";
function refuse(reason) {
  throw new Refusal(reason);
}

function numberIn(names, start, rest) {
  const number = names.findIndex((name) => name.startsWith(start + rest));
  return number < 0 ? refuse(UNREADABLE) : number;
}

function read(phrase) {
  let text = phrase.toLowerCase().replace(/\b(?:mid)?noon\b/, "12 pm");
  const asked = {};
  function take(pattern, use) {
    const found = text.match(new RegExp(pattern));
    if (!found) return false;
    text = text.replace(found[0], " ");
    use(...found.slice(1));
    return true;
  }
  const date = (year, month, day) => Object.assign(asked, { year: year && Number(year), monthDay: [Number(month), Number(day)] });
  const month = (start, rest) => numberIn(MONTHS, start, rest) + 1;
  take("(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)(?:t(?=\\d))?", date) ||
    take(DAY_OF_MONTH + GAP + anyOf(MONTHS) + YEAR, (day, start, rest, year) => date(year, month(start, rest), day)) ||
    take(anyOf(MONTHS) + GAP + DAY_OF_MONTH + YEAR, (start, rest, day, year) => date(year, month(start, rest), day));
  take(anyOf(WEEKDAYS), (start, rest) => (asked.weekday = numberIn(WEEKDAYS, start, rest)));
  take(`(\\d\\d?)(?=:\\d|${GAP}[ap]\\.?m)(?::(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)?)?(?:${GAP}([ap])\\.?m\\.?)?(.*)`, (hour, minute = 0, second = 59, half, zone) => {
    if (hour > (half ? 12 : 23) || minute > 59 || second > 59) refuse("there is no such time of day");
    if (!half && hour.length < 2 && !asked.year) refuse(`it could be ${hour}:${minute} a.m. or p.m. Add am or pm`);
    asked.clock = (half ? (hour % 12) + (half === "p") * 12 : hour) * 3600 + minute * 60 + Number(second);
    text += zone;
  });
  asked.zone = text.replace(/\b(?:at|on)\b/g, "").replace(/^(?:[\s,_]|[+-](?!\d))+|[\s,_+-]+$/g, "");
  if (!asked.monthDay && asked.weekday === undefined && asked.clock === undefined) refuse(UNREADABLE);
  return asked;
}

const local = (when) => when.end + (when.offset ?? 0) * 60;
const dateOf = (number) => new Date((number - DAYS_BEFORE_1970) * DAY * 1000);
function calendarDay(number) {
  const date = dateOf(number);
  return { number, weekday: (date.getUTCDay() + 6) % 7, monthDay: [date.getUTCMonth() + 1, date.getUTCDate()] };
}
const dayIn = (year, [month, day]) => calendarDay(Date.UTC(year, month - 1, day) / 1000 / DAY + DAYS_BEFORE_1970);

function dayOf(asked, axis) {
  const { isDated } = axis[0];
  const fits = ({ weekday, monthDay }) =>
    (asked.weekday ?? weekday) === weekday && String(asked.monthDay ?? monthDay) === String(monthDay);
  if (asked.year) {
    if (!isDated) refuse("the reports state no date. Name a day as the slider does");
    const day = dayIn(asked.year, asked.monthDay);
    if (String(day.monthDay) !== String(asked.monthDay)) refuse("there is no such date");
    return fits(day) ? day.number : refuse("that date falls on another weekday");
  }
  const days = axis.map((when) => {
    const number = Math.floor(local(when) / DAY);
    return isDated ? calendarDay(number) : { ...when, number };
  });
  const found = [days, daysWithoutStops(asked, days, isDated)].map((some) => some.filter(fits)).find((some) => some.length);
  if (!found) refuse("the story has no such day");
  if (found.some(({ number }) => number !== found[0].number)) refuse(`it could be on more than one day. Name the ${isDated ? "date" : "day"}`);
  return found[0].number;
}

/** The quiet days within the story, and a date just outside it. */
function daysWithoutStops({ monthDay }, days, isDated) {
  const named = days.filter(({ weekday }) => weekday !== undefined);
  if (!named.length) return [];
  const [first, last] = [named[0], named.at(-1)];
  if (monthDay) {
    return (isDated ? [first, last] : []).map(({ number }) => {
      const near = [-1, 0, 1].map((years) => dayIn(dateOf(number).getUTCFullYear() + years, monthDay));
      return near.sort((one, other) => Math.abs(one.number - number) - Math.abs(other.number - number))[0];
    });
  }
  const length = Math.min(last.number - first.number, FORTNIGHT);
  return Array.from({ length }, (_, later) => ({ number: first.number + later, weekday: (first.weekday + later) % 7 }));
}

function statedOffset(zone, axis) {
  const written = zone.match(/^(?:z|utc|gmt)?\s*(?:([+-])(\d\d?)(?::?([0-5]\d))?)?$/);
  if (!written && !/^[a-z]{2,5}$/.test(zone)) refuse(UNREADABLE);
  if (axis.some(({ hasClock }) => hasClock) && axis.every(({ offset }) => offset === undefined)) {
    refuse("the reports state no zone, so leave it out");
  }
  if (!written) {
    const used = axis.find((when) => when.zone?.toLowerCase() === zone);
    return used?.offset ?? refuse(`no report uses the zone ${zone.toUpperCase()}. Write an offset, such as UTC+2`);
  }
  const [, sign, hours = 0, minutes = 0] = written;
  return hours > 14 ? refuse("there is no such zone") : (sign === "-" ? -1 : 1) * (hours * 60 + Number(minutes));
}

/** That of the stops on either side. Where they differ, the eastern gives the earlier instant, which lets in no hindsight. */
function storyOffset(clock, axis) {
  const timed = axis.some(({ hasClock }) => hasClock) ? axis.filter(({ hasClock }) => hasClock) : [...axis];
  timed.sort((one, other) => local(one) - local(other) || (one.offset ?? 0) - (other.offset ?? 0));
  const before = timed.findLast((when) => local(when) <= clock);
  const after = before && local(before) > clock - 60 ? undefined : timed.find((when) => local(when) > clock);
  return Math.max(...[before, after].filter(Boolean).map((when) => when.ownOffset ?? when.offset ?? 0));
}

function remarkOn(stop, isWithinBareDay) {
  const bare = "Reports of that day give no time of day, so they count only once the day has ended.";
  if (isWithinBareDay) return `${bare} ${stop < 0 ? "This is the story’s first moment, which is later." : "This is the last moment that is known to be earlier."}`;
  return stop < 0 ? "None of these reports had been published by the time in the address. This is the first moment, which is later." : "";
}

/** How to write a time, with one of the story's own. */
function examples(stops) {
  const [address] = stops.findLast(([, , when]) => when) ?? [];
  return address ? ` Write one like ${address.replace(/\.$/, "")}, or a weekday and a time.` : "";
}

/** A stop, and what to tell the reader if it is not the one that was asked for. */
function find(phrase, stops) {
  const axis = stops.map(([, , when]) => when).filter(Boolean);
  try {
    const asked = read(phrase);
    if (!axis.length) refuse("no report has a time");
    const clock = dayOf(asked, axis) * DAY + (asked.clock ?? DAY - 1);
    const offset = asked.zone ? statedOffset(asked.zone, axis) : storyOffset(clock, axis);
    // A day takes in the reports that have only its date, whichever clock they keep it by.
    const ofThatDay = asked.zone || asked.clock !== undefined ? [] : axis.filter((when) => !when.hasClock && local(when) === clock);
    const end = Math.max(clock - 60 * offset, ...ofThatDay.map((when) => when.end));
    const stop = stops.findLastIndex(([, , when]) => when && when.end <= end);
    const isWithinBareDay = axis.some((when) => !when.hasClock && when.end - DAY < end && end < when.end);
    return [Math.max(stop, 0), remarkOn(stop, isWithinBareDay)];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [stops.length - 1, `The address names no moment of this story: ${error.message}.${error.message === UNREADABLE ? examples(stops) : ""} This is the latest moment.`];
  }
}

document.addEventListener("story:ready", () => {
  const story = document.querySelector(".story");
  story.find = (phrase) => find(phrase, story.reel.stops);
});
