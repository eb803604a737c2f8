import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../measure.js';
import { Connection } from './connection.js';

/**
 * Runs `play(connection, round, index)` on that many connections. Each wraps its moves in `round.time`, and stops
 * when `round.isOn` is false. Gives the moves a second, and the 99th percentile of their time in milliseconds.
 */
export async function loadRound({ url, clients, seconds, play }) {
  const times = [];
  const round = {
    isOn: true,
    async time(move) {
      const start = performance.now();
      const answer = await move();
      if (round.isOn && answer.status < 400) times.push(performance.now() - start);
      return answer;
    },
  };
  const connections = Array.from({ length: clients }, () => new Connection(url));
  const start = performance.now();
  const playing = Promise.all(connections.map((connection, index) => play(connection, round, index)));
  await Promise.race([sleep(seconds * 1000), playing]);
  round.isOn = false;
  const perSecond = (times.length * 1000) / (performance.now() - start);
  await playing;
  await Promise.all(connections.map((connection) => connection.close()));
  return { perSecond, p99: percentile(times, 0.99) };
}
