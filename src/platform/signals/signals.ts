import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { PlatformSettings } from '../config/platform-settings.js';
import type { OnHangUp } from '../http/waiting.js';
import { waitingRequests } from '../metrics/metrics.js';
import { RedisLink } from '../redis/redis-link.js';
import { Alarm } from './alarm.js';

const CHANNEL = 'arena:signals';

/** A signal is lost if its sender dies right after the commit, so a waiter also looks again by itself. */
const LOOK_AGAIN_MS = 10_000;
const LOOK_AGAIN_WITHOUT_REDIS_MS = 1000;

interface Wait<State> {
  topic: string;
  seconds: number;
  onHangUp?: OnHangUp;
  read(): Promise<State>;
  isReady(state: State): boolean;
}

/** Wakes waiting requests on every pod. A signal carries no data: the woken side reads the database. */
@Injectable()
export class Signals {
  private readonly sender = randomUUID();
  private readonly listeners = new Map<string, Set<() => void>>();
  private isSubscribed = false;
  private stopping = false;

  constructor(
    private readonly redis: RedisLink,
    private readonly settings: PlatformSettings,
  ) {}

  /** True once the process is stopping, when every wait returns at once and a stream should end. */
  get isStopping(): boolean {
    return this.stopping;
  }

  /** Call after the commit. It never fails and never waits. */
  send(topic: string): void {
    this.wake(topic);
    void this.redis.attempt((redis) => redis.publish(CHANNEL, `${this.sender}${topic}`));
  }

  /** Reads until the state is ready, the time is up or the client has gone, and returns the last state read. */
  async waitFor<State>(wait: Wait<State>): Promise<State> {
    if (wait.seconds <= 0) return wait.read();
    let deadline = Date.now() + wait.seconds * 1000;
    let alarm = new Alarm();
    const stopListening = this.listen(wait.topic, () => alarm.ring());
    const stopWatching = wait.onHangUp?.(() => {
      deadline = 0;
      alarm.ring();
    });
    waitingRequests.inc();
    try {
      for (;;) {
        // The alarm is set before the read, so a commit during the read is not missed.
        alarm = new Alarm();
        const state = await wait.read();
        if (wait.isReady(state) || this.stopping || Date.now() >= deadline) return state;
        await alarm.sleep(Math.min(deadline - Date.now(), this.lookAgainMs()));
        if (deadline === 0) return state;
      }
    } finally {
      waitingRequests.dec();
      stopListening();
      stopWatching?.();
    }
  }

  /** Returns the function that stops listening. The listener is also called when signals may have been lost. */
  listen(topic: string, listener: () => void): () => void {
    this.subscribe();
    const listeners = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(topic);
    };
  }

  endWaits(): void {
    this.stopping = true;
    this.wakeAll();
  }

  private subscribe(): void {
    if (this.isSubscribed) return;
    this.isSubscribed = true;
    const subscriber = this.redis.open();
    subscriber?.on('message', (_: string, message: string) => {
      if (!message.startsWith(this.sender)) this.wake(message.slice(this.sender.length));
    });
    subscriber?.on('ready', () => {
      const catchUp = () => this.wakeAll();
      subscriber.subscribe(CHANNEL).then(catchUp, catchUp);
    });
  }

  private lookAgainMs(): number {
    return this.settings.redisUrl && !this.redis.isReady ? LOOK_AGAIN_WITHOUT_REDIS_MS : LOOK_AGAIN_MS;
  }

  private wake(topic: string): void {
    for (const listener of this.listeners.get(topic) ?? []) listener();
  }

  private wakeAll(): void {
    for (const topic of this.listeners.keys()) this.wake(topic);
  }
}
