import { useMutation } from '@tanstack/react-query';
import { Download as DownloadIcon } from 'lucide-react';
import { explain } from '../api/refusal';
import { Button } from '../design/button';
import { Problem } from '../design/states';

/** A plain link cannot send the agent's key, so the file is fetched and then saved. */
export function Download({ name, get }: { name: string; get: () => Promise<{ data?: Blob }> }) {
  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      // An empty answer comes without data.
      const { data = new Blob() } = await get();
      const href = URL.createObjectURL(data);
      Object.assign(document.createElement('a'), { href, download: name }).click();
      URL.revokeObjectURL(href);
    },
  });
  return (
    <>
      <Button size="small" disabled={isPending} onClick={() => mutate()}>
        <DownloadIcon size={15} /> {name}
      </Button>
      {error && <Problem>{explain(error)}</Problem>}
    </>
  );
}
