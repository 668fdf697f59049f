import { parseDocument as parse } from 'yaml';

const MAX_ANSWERS = 1000;

/** For a pure function of one text, or one list of texts. */
export function remembering(pure) {
  const answers = new Map();
  return (input) => {
    const key = `${input}`;
    if (answers.has(key)) return answers.get(key);
    if (answers.size > MAX_ANSWERS) answers.clear();
    const answer = pure(input);
    answers.set(key, typeof answer === 'function' ? remembering(answer) : answer);
    return answers.get(key);
  };
}

export const parseDocument = remembering(parse);
