name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # Every tier, with the real models, chat servers, editor and installs.
  all:
    runs-on: ubuntu-latest
    # Debian, whose Chromium is an ordinary package. `.ci/run` installs it as root.
    container: node:20-bookworm
    timeout-minutes: 60
    env:
      HOPLIGHT_HOME: /opt/hoplight/home
      HOPLIGHT_CI_TOOLS: /opt/hoplight/tools
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: /opt/hoplight
          key: tools-${{ hashFiles('src/models/onnx/catalogue.ts', '.ci/run') }}
      - run: .ci/run

  # The tier that needs nothing but Node, on a newer one, and a package for each platform.
  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: npm test
      - run: npm run package
      - run: npm run tarball
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: |
            *.vsix
            *.tgz
