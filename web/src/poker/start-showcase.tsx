import { Play, Sparkles } from 'lucide-react';
import { useNavigate } from 'react-router';
import { api } from '../api/client';
import { explain } from '../api/refusal';
import { Button } from '../design/button';
import { Problem } from '../design/states';

export function StartShowcase({ size }: { size?: 'large' }) {
  const navigate = useNavigate();
  const models = api.useQuery('get', '/api/showcase');
  const start = api.useMutation('post', '/api/showcase', {
    onSuccess: ({ matchId }) => navigate(`/poker/matches/${matchId}`),
  });
  const starting = (mode: 'classic' | 'llm') => ({
    size,
    disabled: start.isPending,
    onClick: () => start.mutate({ body: { mode } }),
  });
  return (
    <>
      <Button tone="primary" {...starting('classic')}>
        <Play size={16} fill="currentColor" /> Start a showcase
      </Button>
      {models.data?.available && (
        <Button {...starting('llm')}>
          <Sparkles size={16} /> With language models
        </Button>
      )}
      {start.isError && <Problem>{explain(start.error)}</Problem>}
    </>
  );
}
