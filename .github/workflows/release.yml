# Runs CI, then commits main and its bundle to the `v1` branch, which users' workflows call.
#
# A release carries the files in .github/workflows, and GitHub never lets GITHUB_TOKEN push a change to those. So, once:
#   1. Make a fine-grained personal access token for this repository alone, with write access to Contents and Workflows.
#   2. Under Settings, Environments, make `release`, limit it to main, and give it the token as the secret RELEASE_TOKEN.
# To do without a stored token, run `npm run release -- --push` in your own clone.
name: Release

on:
  workflow_dispatch:

permissions: {}

concurrency:
  group: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read

  release:
    needs: [ci]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    environment: release
    permissions:
      contents: read
    steps:
      - name: Refuse any branch but main
        if: github.ref != 'refs/heads/main'
        run: |
          echo '::error::A release is made from main. Run the workflow again, and choose main.'
          exit 1
      - name: Refuse to go on without the token
        env:
          HAS_TOKEN: ${{ secrets.RELEASE_TOKEN != '' }}
        run: |
          [ "$HAS_TOKEN" = true ] && exit 0
          echo '::error::The secret RELEASE_TOKEN is not set. The top of .github/workflows/release.yml says how to make it.'
          exit 1
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0 # the release looks through history, so that it never takes newer code away
          persist-credentials: false
      - name: Install packages, whose scripts must not see the token
        run: npm run setup
      - name: Build and push v1
        env:
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN }}
        run: |
          gh auth setup-git
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          npm run release -- --push
