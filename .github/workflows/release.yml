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
        # A Linux program needs a C library at least as new as its builder's, hence the older Ubuntu.
        system: [windows-latest, macos-latest, macos-15-intel, ubuntu-22.04]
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
    needs: [test, program, site]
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
