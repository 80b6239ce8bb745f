declare module 'virtual:themes' {
  /** By folder. The first is the default and is complete; the others hold what they change. */
  const themes: Readonly<Record<string, import('./theme').Theme>>;
  export default themes;
  /** The default theme's `ui` pack, without which there is no menu. */
  export const firstPack: import('./theme').ThemePack;
}
