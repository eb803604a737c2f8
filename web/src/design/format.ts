const LOCALE = 'en';
const MINUS = '−';

/** What rounds to zero gets no sign. */
export function signed(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(LOCALE, { ...digits, signDisplay: 'exceptZero' }).replace('-', MINUS);
}

export const number = (value: number, decimals = 0) => signed(value, decimals).replace('+', '');

/** For where room is short: 12,345 stays as it is, and 1,234,567 becomes 1.23M. */
export function compact(value: number): string {
  if (Math.abs(value) < 100_000) return number(value);
  return value
    .toLocaleString(LOCALE, { notation: 'compact', maximumSignificantDigits: 3 })
    .replace('-', MINUS);
}

export const percent = (share: number | null, decimals = 0) =>
  share === null ? '–' : `${number(share * 100, decimals)}%`;

export const count = (amount: number, one: string, many = `${one}s`) =>
  `${number(amount)} ${amount === 1 ? one : many}`;

/** A cost of less than a dollar keeps two digits that say something. */
export function dollars(amount: number | null): string {
  if (amount === null) return 'Unknown';
  const isSmall = amount > 0 && amount < 0.1;
  return `$${isSmall ? amount.toLocaleString(LOCALE, { maximumSignificantDigits: 2 }) : number(amount, 2)}`;
}

const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinalRules = new Intl.PluralRules(LOCALE, { type: 'ordinal' });

export const ordinal = (place: number) => `${place}${ORDINAL_ENDINGS[ordinalRules.select(place)] ?? 'th'}`;

/** In the reader's time zone, which it names. */
export const moment = (at: string) =>
  new Date(at).toLocaleString(LOCALE, {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });

export const list = (items: readonly string[]) => new Intl.ListFormat(LOCALE).format(items);

/** Turns an identifier such as `two-pair` or `supply_drop` into words. */
export function words(identifier: string): string {
  return identifier.charAt(0).toUpperCase() + identifier.slice(1).replace(/[-_]/g, ' ');
}
