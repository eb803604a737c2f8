import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

/** The arena's services as Compose would start them. No engine is needed for that. */
function servicesWith(settings) {
  const env = { PATH: process.env.PATH, POSTGRES_PASSWORD: 'a', ADMIN_TOKEN: 'b', ...settings };
  const options = ['-f', 'docker/compose.yaml', 'config', '--format', 'json'];
  const { api, worker } = JSON.parse(execFileSync('docker-compose', options, { env })).services;
  return [api, worker];
}

test('the files that the settings name are mounted where the arena is told to look', () => {
  const settings = { LLM_PROFILES: 'class/models.json', SEED_LEVELS_DIR: '/srv/levels' };
  for (const { environment, volumes, extra_hosts, build } of servicesWith(settings)) {
    for (const [name, path] of Object.entries(settings)) {
      expect(volumes).toContainEqual(
        expect.objectContaining({ source: resolve(path), target: environment[name], read_only: true }),
      );
    }
    expect(extra_hosts).toEqual(['host.docker.internal=host-gateway']);
    expect(build.context).toBe(resolve('.'));
  }
});

test('without those settings the arena is told of no file', () => {
  for (const { environment } of servicesWith({ LLM_PROFILES: '', SEED_LEVELS_DIR: '' }))
    expect(environment).toMatchObject({ LLM_PROFILES: '', SEED_LEVELS_DIR: '' });
});
