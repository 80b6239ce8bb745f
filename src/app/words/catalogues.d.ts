declare module 'virtual:catalogues' {
  type Catalogues = Readonly<Record<string, readonly import('../../locales/phrases').Phrase[]>>;
  /** For each language but English: `menu`, `play` and `tools`, each as its catalogues' phrases by path. */
  const loaders: Readonly<Record<string, Readonly<Record<string, () => Promise<{ default: Catalogues }>>>>>;
  export default loaders;
}
