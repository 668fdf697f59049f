import { migrate, openDatabase } from '../src/database.js';

const ran = migrate(openDatabase());
console.log(ran.length > 0 ? `Ran ${ran.join(', ')}.` : 'The database is up to date.');
