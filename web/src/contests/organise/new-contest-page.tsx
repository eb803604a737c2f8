import { Link, useNavigate } from 'react-router';
import { api } from '../../api/client';
import { type Game, Page } from '../../design/page';
import { Panel } from '../../design/panel';
import { GAMES } from '../../observations/games';
import { Form } from '../form';
import styles from '../form.module.css';
import { useReader } from '../gates';
import { SettingsFields, settingsIn } from './settings-fields';

export function NewContestPage() {
  const { headers } = useReader();
  const navigate = useNavigate();
  const create = api.useMutation('post', '/api/admin/contests', {
    onSuccess: ({ id }) => navigate(`/contests/${id}/organise`),
  });
  return (
    <Page
      title="A new contest"
      eyebrow={<Link to="/contests">All contests</Link>}
      lead="A title and a deadline are enough. All but the games can be changed later."
    >
      <Panel title="Settings">
        <Form
          submit="Open the contest"
          progress={create}
          onSubmit={(data) =>
            create.mutate({ headers, body: { ...settingsIn(data), games: data.getAll('games') as Game[] } })
          }
        >
          <SettingsFields />
          <fieldset className={styles.field}>
            <legend>Games</legend>
            {Object.entries(GAMES).map(([game, { title }]) => (
              <label key={game}>
                <input type="checkbox" name="games" value={game} defaultChecked={game === 'poker'} /> {title}
              </label>
            ))}
          </fieldset>
        </Form>
      </Panel>
    </Page>
  );
}
