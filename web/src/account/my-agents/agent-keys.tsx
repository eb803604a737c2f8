import { KeyRound } from 'lucide-react';
import { api } from '../../api/client';
import { explain } from '../../api/refusal';
import type { Schemas } from '../../api/shapes';
import { Button } from '../../design/button';
import { Panel } from '../../design/panel';
import { Row } from '../../design/row';
import { Empty, Problem } from '../../design/states';
import { TimeAgo } from '../../design/time-ago';
import styles from './agent-keys.module.css';
import { NewKey } from './new-key';
import { CHANGES_MY_AGENTS } from './use-my-agents';

export function AgentKeys({ agent: { id: agentId, name, keys } }: { agent: Schemas['KeyedAgent'] }) {
  const issue = api.useMutation('post', '/api/me/agents/{agentId}/keys', CHANGES_MY_AGENTS);
  const revoke = api.useMutation('delete', '/api/me/agents/{agentId}/keys/{keyId}', CHANGES_MY_AGENTS);
  const failure = issue.error ?? revoke.error;

  function issueKey(keepOthers: boolean) {
    if (!keepOthers && !confirm(`Every key that ${name} has now will stop working.`)) return;
    issue.mutate({ params: { path: { agentId } }, body: { keepOthers } });
  }

  function revokeKey({ id: keyId, prefix }: Schemas['LiveKey']) {
    if (confirm(`The key ${prefix}… will stop working.`))
      revoke.mutate({ params: { path: { agentId, keyId } } });
  }

  return (
    <Panel title="Keys">
      {keys.length === 0 ? (
        <Empty icon={KeyRound} title="No keys">
          It cannot play until you add one.
        </Empty>
      ) : (
        <ul className={styles.keys}>
          {keys.map((key) => (
            <li key={key.id}>
              <code>{key.prefix}…</code>
              <TimeAgo at={key.createdAt} />
              <Button size="small" tone="danger" onClick={() => revokeKey(key)}>
                Revoke
              </Button>
            </li>
          ))}
        </ul>
      )}
      {failure && <Problem>{explain(failure)}</Problem>}
      {issue.data ? (
        <NewKey answer={issue.data} onDone={() => issue.reset()} />
      ) : (
        <Row>
          <Button disabled={issue.isPending} onClick={() => issueKey(true)}>
            Add a key
          </Button>
          <Button disabled={issue.isPending || keys.length === 0} onClick={() => issueKey(false)}>
            Replace all keys
          </Button>
        </Row>
      )}
    </Panel>
  );
}
