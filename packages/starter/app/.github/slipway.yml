# Slipway reads this file from the default branch, so a change cannot loosen its own gates.
setup: npm ci --no-audit --no-fund
checks: npm run check

tests:
  run: npm test
  paths: test/**
  timeout: 2m

staging:
  deploy: node scripts/staging.js deploy
  health: node scripts/staging.js health
  timeout: 30s
