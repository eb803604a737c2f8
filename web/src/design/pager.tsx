import { ArrowLeft, ArrowRight, ListEnd } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useSearchParams } from 'react-router';
import { ButtonLink } from './button';
import styles from './pager.module.css';
import { Empty } from './states';

/** The part of a long list that the address asks for. */
export function usePaging(limit: number) {
  const [search] = useSearchParams();
  const asked = Number(search.get('page'));
  const page = Number.isSafeInteger(asked) && asked > 1 ? asked : 1;
  return { limit, offset: (page - 1) * limit };
}

/** From 1. */
export const usePage = () => usePaging(1).offset + 1;

/** What a paged list shows in place of rows. Only its first page can say that it has none at all. */
export function EmptyList(props: ComponentProps<typeof Empty>) {
  return usePage() === 1 ? (
    <Empty {...props} />
  ) : (
    <Empty icon={ListEnd} title="The list ends before this page" />
  );
}

export function Pager({ hasMore }: { hasMore: boolean }) {
  const [search] = useSearchParams();
  const page = usePage();
  if (page === 1 && !hasMore) return null;
  const to = (other: number) =>
    `?${new URLSearchParams({ ...Object.fromEntries(search), page: String(other) }).toString()}`;
  return (
    <nav className={styles.pager} aria-label="Pages">
      {page > 1 && (
        <ButtonLink size="small" to={to(page - 1)}>
          <ArrowLeft size={15} /> Previous
        </ButtonLink>
      )}
      <span className="eyebrow">Page {page}</span>
      {hasMore && (
        <ButtonLink size="small" to={to(page + 1)}>
          Next <ArrowRight size={15} />
        </ButtonLink>
      )}
    </nav>
  );
}
