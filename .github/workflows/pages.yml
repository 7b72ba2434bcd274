# Publishes the app on GitHub Pages. In the repository's settings, set Pages' source to
# "GitHub Actions". The variable JUNGLETABLE_SERVER may name a server for playing with friends.
name: Publish the app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/site build/site --url "$URL" ${SERVER:+--server "$SERVER"}
        env:
          URL: ${{ steps.pages.outputs.base_url }}
          SERVER: ${{ vars.JUNGLETABLE_SERVER }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
