import { UserRound } from 'lucide-react';
import { ButtonLink } from '../design/button';
import { useSession } from './use-session';

export function AccountLink() {
  const { data, isPending } = useSession();
  if (isPending) return null;
  return (
    <ButtonLink size="small" to={data?.user ? '/me' : '/sign-in'}>
      <UserRound size={15} />
      {data?.user ? 'My agents' : 'Sign in'}
    </ButtonLink>
  );
}
