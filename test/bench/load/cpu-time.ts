import { readdirSync, readFileSync } from 'node:fs';

const MICROSECONDS_PER_TICK = 10_000;

function statusOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ').map(Number);
    const [user, system, reapedUser, reapedSystem] = fields.slice(11, 15);
    return [{ pid, parent: fields[1], ticks: user + system + reapedUser + reapedSystem }];
  } catch {
    // It ended after /proc was listed.
    return [];
  }
}

/** The processor time so far of a process and its children, since PostgreSQL forks for each connection. Linux only. */
export function cpuMicroseconds(head) {
  const processes = readdirSync('/proc').map(Number).filter(Boolean).flatMap(statusOf);
  const family = processes.filter(({ pid, parent }) => pid === head || parent === head);
  return family.reduce((sum, { ticks }) => sum + ticks, 0) * MICROSECONDS_PER_TICK;
}
