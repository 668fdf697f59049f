# Slipway reads this file from the default branch, so a change cannot loosen its own gates.
tools: { node: '>=22.13' } # for node:sqlite
setup: npm ci --no-audit --no-fund
checks: npm run check

tests:
  run: npm test
  paths: test/**
  timeout: 2m

# Passing tests is not enough: Slipway also boots the app on fresh data, and uses it.
proof:
  start: node src/server.js
  ready: /health
  requests:
    - { path: /api/items, contains: Milk }
    - { method: POST, path: /api/items, body: { name: '' }, status: 400, contains: Type what to buy. }
  pages: /
  flows: flows/**

database:
  engine: sqlite
  migrate: node scripts/migrate.js
  seed: node scripts/seed.js
  migrations: migrations/**

featureMap: FEATURES.md

staging:
  deploy: node scripts/staging.js deploy
  health: node scripts/staging.js health
  timeout: 30s
