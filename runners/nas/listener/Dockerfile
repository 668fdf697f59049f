FROM node:24.22.2-trixie-slim@sha256:0820eaa85e07d0490446dd01d14707e17e6108a36988cf374899cd057eb3812d

# The context is a checkout of Slipway. Node runs its source as it is, so nothing is built.
WORKDIR /slipway
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
COPY actions actions
COPY packages packages
RUN npx --yes "$(node --print 'require("./package.json").packageManager')" install \
  --frozen-lockfile --prod --ignore-scripts --filter '@slipway/cli...'

USER node
ENTRYPOINT ["node", "packages/cli/src/main.ts", "listen"]
