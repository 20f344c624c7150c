// When this browser's clocks change, so that answers of other seasons fall on the right calendar day.

const [MINUTE, WEEK] = [60_000, 604_800_000];
export const offsetAt = (time) => -new Date(time).getTimezoneOffset();

/** Pairs of a time and the minutes east that hold from it, over the last five years and the next. */
export function offsets(now) {
  const start = now - (now % MINUTE) - 261 * WEEK;
  const found = [[start, offsetAt(start)]];
  for (let week = start; week < now + 53 * WEEK; week += WEEK) {
    const before = offsetAt(week);
    if (offsetAt(week + WEEK) === before) continue;
    let [low, high] = [week, week + WEEK];
    while (high - low > MINUTE) {
      const middle = low + Math.floor((high - low) / MINUTE / 2) * MINUTE;
      if (offsetAt(middle) === before) low = middle;
      else high = middle;
    }
    found.push([high, offsetAt(high)]);
  }
  return found;
}
