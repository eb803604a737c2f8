import { ArrowLeft, ArrowRight, ListEnd } from 'lucide-react';
import type { ComponentProps, MouseEvent } from 'react';
import { useSearchParams } from 'react-router';
import { ButtonLink } from './button';
import styles from './pager.module.css';
import { Empty } from './states';

/** The parameter of the address that holds a list's page. Each further list on one page has a name of its own. */
const MAIN_LIST = 'page';

/** The part of a long list that the address asks for. */
export function usePaging(limit: number, list = MAIN_LIST) {
  const [search] = useSearchParams();
  const asked = Number(search.get(list));
  const page = Number.isSafeInteger(asked) && asked > 1 ? asked : 1;
  return { limit, offset: (page - 1) * limit };
}

/** From 1. */
export const usePage = (list?: string) => usePaging(1, list).offset + 1;

/** What a paged list shows in place of rows. Only its first page can say that it has none at all. */
export function EmptyList({ list, ...props }: ComponentProps<typeof Empty> & { list?: string }) {
  return usePage(list) === 1 ? (
    <Empty {...props} />
  ) : (
    <Empty icon={ListEnd} title="The list ends before this page" />
  );
}

function showTopOfList({ currentTarget }: MouseEvent) {
  const frame = currentTarget.closest('section') ?? document.body;
  if (frame.getBoundingClientRect().top < 0) frame.scrollIntoView();
}

export function Pager({ hasMore, list = MAIN_LIST }: { hasMore: boolean; list?: string }) {
  const [search] = useSearchParams();
  const page = usePage(list);
  if (page === 1 && !hasMore) return null;
  const turnTo = (other: number) => ({
    to: `?${new URLSearchParams({ ...Object.fromEntries(search), [list]: String(other) }).toString()}`,
    preventScrollReset: true,
    onClick: showTopOfList,
  });
  return (
    <nav className={styles.pager} aria-label={list === MAIN_LIST ? 'Pages' : `Pages of ${list}`}>
      {page > 1 && (
        <ButtonLink size="small" {...turnTo(page - 1)}>
          <ArrowLeft size={15} /> Previous
        </ButtonLink>
      )}
      <span className="eyebrow">Page {page}</span>
      {hasMore && (
        <ButtonLink size="small" {...turnTo(page + 1)}>
          Next <ArrowRight size={15} />
        </ButtonLink>
      )}
    </nav>
  );
}
