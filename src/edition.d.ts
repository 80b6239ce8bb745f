interface ImportMetaEnv {
  /** Which of the builds in build/editions.ts this is. */
  readonly EDITION: 'web' | 'itch' | 'poki' | 'crazygames' | 'youtube';
}
