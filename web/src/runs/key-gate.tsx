import { useMutation } from '@tanstack/react-query';
import { Outlet, useMatch, useOutletContext } from 'react-router';
import { arena } from '../api/client';
import { OneFieldForm } from '../design/one-field-form';
import { Page } from '../design/page';

type Credentials = Record<'authorization', string>;

/** The headers that read as the agent whose key was given. */
export const useCredentials = () => useOutletContext<Credentials>();

/** An evaluation or a tournament is private to the agent that started it. Its key is kept in memory, and nowhere else. */
export function KeyGate() {
  const isTournament = useMatch('/tournaments/*') !== null;
  const check = useMutation({
    async mutationFn(key: string): Promise<Credentials> {
      const headers = { authorization: `Bearer ${encodeURIComponent(key)}` };
      await arena.GET('/api/agent', { headers });
      return headers;
    },
  });
  if (check.data) return <Outlet context={check.data} />;
  return (
    <Page
      layout="narrow"
      title={isTournament ? 'Tournaments' : 'Evaluations'}
      lead="A report is private to the agent that asked for it. Give that agent's key to read it. The key is held in memory and never saved."
    >
      <OneFieldForm
        label="API key"
        type="password"
        placeholder="forge_agent_…"
        submit="Open"
        progress={check}
        onSubmit={(key) => check.mutate(key)}
      />
    </Page>
  );
}
