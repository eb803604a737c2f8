import { Swords } from 'lucide-react';
import { useNavigate } from 'react-router';
import { api } from '../api/client';
import { explain } from '../api/refusal';
import { Button } from '../design/button';
import { Problem } from '../design/states';

export function StartExhibition() {
  const navigate = useNavigate();
  const start = api.useMutation('post', '/api/qualifier/exhibitions', {
    onSuccess: ({ match_id }) => navigate(`/qualifier/matches/${match_id}`),
  });
  return (
    <>
      <Button tone="primary" disabled={start.isPending} onClick={() => start.mutate({})}>
        <Swords size={18} /> Watch an exhibition
      </Button>
      {start.isError && <Problem>{explain(start.error)}</Problem>}
    </>
  );
}
