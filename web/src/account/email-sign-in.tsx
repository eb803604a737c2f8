import { MailCheck } from 'lucide-react';
import { api } from '../api/client';
import { Button } from '../design/button';
import { count } from '../design/format';
import { OneFieldForm } from '../design/one-field-form';
import { Empty } from '../design/states';

export function EmailSignIn({ next }: { next: string }) {
  const request = api.useMutation('post', '/api/auth/email/request');
  if (request.isSuccess) {
    const again = <Button onClick={() => request.reset()}>Use another address</Button>;
    return (
      <div role="status">
        <Empty icon={MailCheck} title="Check your mail" action={again}>
          A link is on its way to {request.variables.body.email}. It works once, for{' '}
          {count(Math.round(request.data.expiresInSeconds / 60), 'minute')}.
        </Empty>
      </div>
    );
  }
  return (
    <OneFieldForm
      label="Email address"
      type="email"
      autoComplete="email"
      placeholder="you@example.org"
      submit="Email me a link"
      progress={request}
      onSubmit={(email) => request.mutate({ body: { email, next } })}
    />
  );
}
