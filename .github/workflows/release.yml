# A tag such as v1.2.0 builds the program for each system and the site, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python scripts/test.py

  program:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python scripts/package.py app
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.system }}
          path: dist/anarchy-table-*
          if-no-files-found: error

  linux-program:
    runs-on: ubuntu-24.04
    # A Linux program needs a C library at least as new as its builder's: here, glibc 2.35.
    container: ubuntu:22.04
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends binutils ca-certificates git python3-pip
      - uses: actions/checkout@v4
      # setup-python would give the runner's own Python, which needs a newer C library.
      - run: python3 -m pip install "uv>=0.9,<1"
      - run: uv run --no-project --managed-python --python 3.11 scripts/package.py app
      - uses: actions/upload-artifact@v4
        with:
          name: program-linux
          path: dist/anarchy-table-*
          if-no-files-found: error

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python scripts/package.py site
      - run: python -m zipfile -c anarchy-table-site.zip dist/site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: anarchy-table-site.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, program, linux-program, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: built
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" built/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
