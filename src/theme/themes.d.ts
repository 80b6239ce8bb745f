declare module 'virtual:themes' {
  /** By folder. The first is the default and is complete; the others hold what they change. */
  const themes: Readonly<Record<string, import('./theme').Theme>>;
  export default themes;
}
