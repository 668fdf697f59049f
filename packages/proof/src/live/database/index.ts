export { proveMigrations } from './migrations.ts';
export { freshData } from './steps.ts';
