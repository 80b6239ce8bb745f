export function commonest<T>(values: readonly T[]): { value?: T; count: number } {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce<{ value?: T; count: number }>(
    (best, [value, count]) => (count > best.count ? { value, count } : best),
    { count: 0 },
  );
}
