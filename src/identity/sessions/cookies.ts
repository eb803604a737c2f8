import { fastifyCookie } from '@fastify/cookie';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { PlatformSettings } from '../../platform/config/platform-settings.js';

export interface Cookie {
  name: string;
  lifeSeconds: number;
}

/** Cookies that scripts cannot read. They are parsed only when asked for, so a move in a game pays nothing. */
@Injectable()
export class Cookies {
  private readonly server: FastifyInstance;
  private readonly secure: boolean;

  constructor({ httpAdapter }: HttpAdapterHost, { publicUrl }: PlatformSettings) {
    this.server = httpAdapter.getInstance<FastifyInstance>();
    this.server.register(fastifyCookie, { hook: false });
    this.secure = publicUrl.startsWith('https:');
  }

  /** The prefix, which needs HTTPS, keeps a neighbouring subdomain from planting a cookie of this name. */
  nameOf({ name }: Cookie): string {
    return this.secure ? `__Host-${name}` : name;
  }

  read(request: FastifyRequest, which: Cookie): string | undefined {
    const value = this.server.parseCookie(request.headers.cookie ?? '')[this.nameOf(which)];
    return value === '' ? undefined : value;
  }

  write(reply: FastifyReply, which: Cookie, value: string): void {
    const attributes = { path: '/', httpOnly: true, sameSite: 'lax', secure: this.secure } as const;
    const maxAge = which.lifeSeconds;
    reply.header(
      'set-cookie',
      this.server.serializeCookie(this.nameOf(which), value, { ...attributes, maxAge }),
    );
  }

  clear(reply: FastifyReply, which: Cookie): void {
    this.write(reply, { ...which, lifeSeconds: 0 }, '');
  }
}
