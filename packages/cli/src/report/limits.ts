const KB = 1024;

/** What keeps the report small enough to open. The page says where something was cut, and where the rest is. */
export const LIMITS = {
  /** One comment, body or summary, in characters. */
  markdown: 128 * KB,
  pictureCount: 200,
  /** The rest are in bytes. Past its total, each log or diff gets an equal share. */
  log: 256 * KB,
  allLogs: 8 * KB * KB,
  diff: 512 * KB,
  allDiffs: 4 * KB * KB,
  picture: 5 * KB * KB,
  allPictures: 24 * KB * KB,
};
