import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { ButtonLink } from './button';
import styles from './pager.module.css';

/** The part of a long list that the address asks for. */
export function usePaging(limit: number) {
  const [search] = useSearchParams();
  const asked = Number(search.get('page'));
  const page = Number.isSafeInteger(asked) && asked > 1 ? asked : 1;
  return { limit, offset: (page - 1) * limit };
}

export function Pager({ hasMore }: { hasMore: boolean }) {
  const [search] = useSearchParams();
  const page = usePaging(1).offset + 1;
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
