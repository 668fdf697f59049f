/** Packages that are no ordinary dependency: they take the place of a tool, or a runner loads them unasked. */
const NODE = /^(node|nodejs|npm|npx|pnpm|yarn|corepack|bun|deno|sh|bash|env|git|make|python3?|node-bin-.*)$/i;
const PYTHON = /^(python|pip|uv|poetry|(pytest|flake8|tox|nose2?|poetry-plugin)-.*|.*-pytest|(site|user)customize)$/;

export function isNodeTool(name: string): boolean {
  return NODE.test(name);
}

export function isPythonTool(name: string): boolean {
  return PYTHON.test(pythonName(name));
}

export function isRubyTool(name: string): boolean {
  return /^(bundler|minitest[-_].*|rubygems-.*)$/i.test(name);
}

export function isJvmTool(coordinates: string): boolean {
  return /junit|testng|surefire|jacoco|spock|kotest|plugin|maven/i.test(coordinates);
}

/** Python's registry takes these spellings for one name. */
export function pythonName(name: string): string {
  return name.toLowerCase().replaceAll(/[-_.]+/g, '-');
}
