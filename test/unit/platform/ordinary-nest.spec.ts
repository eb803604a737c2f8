import 'reflect-metadata';
import { Body, Controller, Get, Module, Post } from '@nestjs/common';
import { NestFactory, Reflector } from '@nestjs/core';
import { Throttle } from '@nestjs/throttler';
import { Type } from 'class-transformer';
import { IsOptional, IsString, MaxLength, ValidateNested } from 'class-validator';
import { FailureFilter } from '../../../src/platform/errors/failure.filter.js';
import { CheckRequestPipe } from '../../../src/platform/http/check-request.js';
import { Field } from '../../../src/platform/http/field.js';
import { createHttpAdapter } from '../../../src/platform/http/http-adapter.js';
import { text } from '../../../src/platform/http/shapes.js';
import { RateLimitGuard } from '../../../src/platform/limits/rate-limit.guard.js';
import { RateLimits } from '../../../src/platform/limits/rate-limits.js';
import { WindowCounters } from '../../../src/platform/limits/window-counters.js';
import { log } from '../../../src/platform/logging/log.js';

// The arena skips it, and Jest cannot load it.
jest.mock('@fastify/middie', () => ({}));

class Owner {
  @Field(text()) @MaxLength(3) city;
}

class Pet {
  @IsString() @MaxLength(5) name;
  @IsOptional() @ValidateNested() @Type(() => Owner) owner;
}

@Controller('pets')
class PetsController {
  @Post()
  add(@Body() pet: Pet) {
    return pet;
  }

  @Get()
  @Throttle({ default: { limit: 2, ttl: 60_000 } })
  list() {
    return [];
  }
}

@Module({ controllers: [PetsController] })
class PetsModule {}

let app;

beforeAll(async () => {
  log.level = 'silent';
  const counters = new WindowCounters({ attempt: async () => undefined });
  const limits = new RateLimits(counters, { maxOf: ({ max }) => max }, { limitsApply: true });
  const nameCaller = (context) => {
    const request = context.switchToHttp().getRequest();
    request.caller = request.headers.caller;
    return true;
  };
  app = await NestFactory.create(PetsModule, createHttpAdapter({}), { logger: false, bodyParser: false });
  app.useGlobalGuards({ canActivate: nameCaller }, new RateLimitGuard(counters, new Reflector(), limits));
  await app.useGlobalPipes(new CheckRequestPipe()).useGlobalFilters(new FailureFilter()).init();
});

afterAll(() => app.close());

const add = async (payload) => (await app.inject({ method: 'POST', url: '/pets', payload })).json();
const list = (caller) => app.inject({ url: '/pets', headers: { caller } });

test("class-validator's own decorators keep a field and check it, alone or beside @Field", async () => {
  const pet = { name: 'Rex', owner: { city: 'Ely' } };
  expect(await add({ ...pet, stray: { constructor: 1 } })).toEqual(pet);
  expect((await add({ name: 'Rexford', owner: { city: 'York' } })).error.details).toEqual([
    { pointer: '/name', message: 'name must be shorter than or equal to 5 characters.' },
    { pointer: '/owner/city', message: 'owner.city must be shorter than or equal to 3 characters.' },
  ]);
});

test('an object with over 1,000 fields is refused before it is checked', async () => {
  const strays = (length) => Object.fromEntries(Array.from({ length }, (_, index) => [`f${index}`, 0]));
  expect(await add({ name: 'Rex', ...strays(999) })).toEqual({ name: 'Rex' });
  expect((await add({ name: 'Rex', ...strays(1000) })).error.code).toBe('BODY_TOO_LARGE');
});

test('@Throttle limits one route for each caller', async () => {
  expect((await list('ada')).headers['ratelimit-remaining']).toBe('1');
  expect((await list('ada')).statusCode).toBe(200);
  const refused = await list('ada');
  expect(refused.statusCode).toBe(429);
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  expect(refused.json().error).toEqual({
    code: 'RATE_LIMITED',
    message: 'The limit of 2 requests in 60 seconds is spent.',
  });
  expect((await list('bob')).statusCode).toBe(200);
});
