import { useEffect, useState } from 'preact/hooks';

/**
 * How many items of a long list to draw: a few at first, and more as the player scrolls towards the end. While there
 * are more, put the returned ref on an element after the last one, inside a `data-scrolls` region.
 */
export function useGrowingCount(total: number, step: number): [count: number, end?: (element: Element | null) => void] {
  const [count, setCount] = useState(step);
  const [end, setEnd] = useState<Element | null>(null);
  useEffect(() => {
    if (!end) return undefined;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setCount(count + step),
      { root: end.closest('[data-scrolls]'), rootMargin: '100%' },
    );
    observer.observe(end);
    return () => observer.disconnect();
  }, [end, count]);
  return count < total ? [count, setEnd] : [total];
}
