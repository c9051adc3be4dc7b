# A tag such as v1.2.0 builds the program for each system and the site, and attaches them to a draft release.
# If the repository has GitHub Pages, it publishes the site there, and the programs know its address.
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

  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url }}
    steps:
      # It fails where Pages is off. The programs then know no address.
      - id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true

  program:
    needs: address
    env:
      ANARCHY_SITE_URL: ${{ needs.address.outputs.url }}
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
          name: release-${{ matrix.system }}
          path: dist/anarchy-table-*
          if-no-files-found: error

  linux-program:
    needs: address
    env:
      ANARCHY_SITE_URL: ${{ needs.address.outputs.url }}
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
          name: release-linux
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
          name: release-site
          path: anarchy-table-site.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  publish:
    if: github.ref_type == 'tag' && needs.address.outputs.url != ''
    needs: [test, address, program, linux-program, site]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/deploy-pages@v4

  release:
    # With no Pages, `publish` is skipped. If it fails, the programs would lead to a site that is not there.
    if: ${{ github.ref_type == 'tag' && !failure() && !cancelled() }}
    needs: [test, program, linux-program, site, publish]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          path: built
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" built/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
