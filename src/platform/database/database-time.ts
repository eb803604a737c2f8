import { Raw } from 'typeorm';

// Pods' clocks may differ, so what expires goes by the database's.

export const secondsFromNow = (seconds: number) => () => `now() + make_interval(secs => ${seconds})`;

export const InFuture = () => Raw((column) => `${column} > now()`);

export const InPast = ({ bySeconds = 0 } = {}) =>
  Raw((column) => `${column} < now() - make_interval(secs => ${bySeconds})`);
