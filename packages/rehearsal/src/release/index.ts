export { releaseTree } from './tree.ts';
