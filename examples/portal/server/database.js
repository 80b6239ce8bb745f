import Database from 'better-sqlite3';

/** @param {string} file */
export function openDatabase(file) {
  const db = new Database(file);
  db.pragma('journal_mode = WAL');
  db.exec(`
    CREATE TABLE IF NOT EXISTS saves (
      player TEXT PRIMARY KEY,
      save TEXT NOT NULL,
      revision INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE IF NOT EXISTS scores (
      day TEXT NOT NULL,
      game TEXT NOT NULL,
      player TEXT NOT NULL,
      score INTEGER NOT NULL,
      posted_ms INTEGER NOT NULL,
      replay TEXT NOT NULL,
      PRIMARY KEY (day, game, player)
    ) STRICT;
  `);
  return db;
}
