import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { TranscriptEntry } from '#libs/model-players';
import { arena } from '../../api/client';
import type { PokerFrame } from '../../api/shapes';
import { movesIn } from '../hand/moves';
import { hasOpenCards, type Match } from './use-playhead';

async function read(id: string, handNumber: number, seatKey?: string) {
  const header = seatKey === undefined ? {} : { 'X-Seat-Key': encodeURIComponent(seatKey) };
  const params = { path: { id, handNumber }, header };
  return (await arena.GET('/api/matches/{id}/hands/{handNumber}/decisions', { params })).data!.decisions;
}

/** The moves in these frames, with as much of each as the reader may see. Seat keys are held in memory alone. */
export function useDecisions(match: Match, frames: readonly PokerFrame[]) {
  const [keys, setKeys] = useState<readonly string[]>([]);
  const hand = frames[0]?.handNumber ?? 1;
  const moves = movesIn(frames);
  const isOpen = hasOpenCards(match);
  const query = useQuery({
    queryKey: ['decisions', match.matchId, hand, keys, isOpen, moves.length],
    queryFn: () =>
      Promise.all((keys.length > 0 ? keys : [undefined]).map((key) => read(match.matchId, hand, key))),
    enabled: moves.length > 0 && (isOpen || keys.length > 0),
    // A live hand's earlier decisions stay while its next one loads.
    placeholderData: (earlier, last) => (last?.queryKey[2] === hand ? earlier : undefined),
    staleTime: Infinity,
    gcTime: 0,
  });
  const unlock = useMutation({
    mutationFn: (key: string) => read(match.matchId, hand, key),
    onSuccess: (_, key) => setKeys([...new Set([...keys, key])]),
    gcTime: 0,
  });

  const moments = moves.map((move, index) => {
    const answers = query.data?.flatMap((decisions) => decisions[index] ?? []) ?? [];
    const fullest = answers.find(({ calls }) => calls !== null) ?? answers[0];
    const { view = null, randomKey = null, calls = null } = fullest ?? {};
    return { ...move, fault: null, view, randomKey, calls: calls as readonly TranscriptEntry[] | null };
  });
  return { moments, query, unlock };
}

export type MatchDecisions = ReturnType<typeof useDecisions>;
