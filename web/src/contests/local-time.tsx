const FORMAT = new Intl.DateTimeFormat(undefined, {
  ...{ weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' },
  ...{ hour: 'numeric', minute: '2-digit', second: '2-digit', timeZoneName: 'short' },
});

export const READERS_ZONE = FORMAT.resolvedOptions().timeZone;

/** A moment in the reader's own time zone, which it names. */
export const LocalTime = ({ at }: { at: string }) => <time dateTime={at}>{FORMAT.format(new Date(at))}</time>;

/** The value of a datetime-local field. */
export function inField(at: string): string {
  const moment = new Date(at);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

export const fromField = (value: string) => new Date(value).toISOString();
