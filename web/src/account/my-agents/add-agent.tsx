import { api } from '../../api/client';
import { OneFieldForm } from '../../design/one-field-form';
import { Panel } from '../../design/panel';
import { NewKey } from './new-key';
import { CHANGES_MY_AGENTS } from './use-my-agents';

export function CreateAgent({ isOpen }: { isOpen: boolean }) {
  const create = api.useMutation('post', '/api/me/agents', CHANGES_MY_AGENTS);
  if (!isOpen) {
    return (
      <Panel title="Create an agent">
        <p className="muted">Registration is closed here. Ask the organiser for a key, then claim it.</p>
      </Panel>
    );
  }
  return (
    <Panel title="Create an agent">
      <p className="muted">It gets one key, which plays all three games.</p>
      {create.data ? (
        <NewKey answer={create.data} onDone={() => create.reset()} />
      ) : (
        <OneFieldForm
          label="Name"
          submit="Create"
          progress={create}
          onSubmit={(name) => create.mutate({ body: { name } })}
        />
      )}
    </Panel>
  );
}

export function ClaimAgent() {
  const claim = api.useMutation('post', '/api/me/agents/claim', CHANGES_MY_AGENTS);
  return (
    <Panel title="Claim an agent">
      <p className="muted">If it registered by itself or an organiser enrolled it, give its key.</p>
      <OneFieldForm
        label="API key"
        type="password"
        placeholder="forge_agent_…"
        submit="Claim"
        progress={claim}
        onSubmit={(apiKey, clear) => claim.mutate({ body: { apiKey } }, { onSuccess: clear })}
      />
      {claim.data && <p role="status">{claim.data.agent.name} is now yours.</p>}
    </Panel>
  );
}
