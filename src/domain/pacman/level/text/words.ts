/** Whether a line reads like language, whatever the legend: mostly letters, varied, and none three times running. */
export function isWords(text: string): boolean {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const marks = text.replace(/[\s\d]|(\P{L})\1+/gu, '');
  return (
    words.join('').length * 2 >= marks.length &&
    words.some((word) => new Set(word).size >= 3) &&
    !words.some((word) => word !== 'www' && /(.)\1\1/u.test(word))
  );
}

/** One mark, repeated: a frame, an underline, an empty comment, or a wall. */
export function isRule(text: string): boolean {
  return /^\s*(([-=_~#*/;])\2*|\/\*+|\*+\/)$/.test(text);
}
