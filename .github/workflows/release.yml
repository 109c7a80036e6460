name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  # With changesets waiting, opens the pull request that versions them. Without, publishes.
  packages:
    needs: ci
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run setup
      - uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          # npm trusts a workflow only for a package that exists: see CONTRIBUTING.md.
          publish: ${{ vars.PUBLISH_TO_NPM == 'true' && '.ci/publish' || '' }}

  site:
    needs: ci
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run setup && npm run reference && cp -r docs/reference apps/web/dist/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/web/dist
      - id: deploy
        uses: actions/deploy-pages@v5
