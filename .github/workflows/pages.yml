# Publishes the game on GitHub Pages. See docs/hosting.md.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - id: pages
        uses: actions/configure-pages@v5
      - run: python run.py build "$RUNNER_TEMP/site" --url "$SITE" --contact "$CONTACT"
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
          CONTACT: ${{ vars.CONTACT || format('{0}/{1}/issues', github.server_url, github.repository) }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site
      - id: deployment
        uses: actions/deploy-pages@v4
