# Tests every push and pull request. Publishes the site from main, and the packages from a tag v*.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    name: Test ${{ matrix.part }}
    runs-on: ubuntu-24.04
    # The pinned sources and the toolchains are this release's.
    container:
      image: debian:12
      options: --init --shm-size=2g
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - { part: linux, run: .ci/run, packages: "pyramides*" }
          - { part: sanitizers, run: env PRESET=sanitize scripts/test }
          - { part: windows, run: packaging/test windows, packages: "pyramides*" }
          - { part: online, run: packaging/test online }
          - { part: web, run: packaging/test web, packages: web }
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git zstd
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/cache@v4
        with:
          path: ~/.cache/pyramides-cross
          key: cross-${{ matrix.part }}-${{ hashFiles('third_party/sources.txt', 'third_party/cross-build', 'packaging/*/toolchain.cmake') }}
      - name: Install geckodriver
        if: matrix.part == 'web'
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-root-path: /opt/micromamba
          environment-name: drivers
          create-args: --channel conda-forge geckodriver
          init-shell: none
      - name: Build and test
        run: PATH=$PATH:/opt/micromamba/envs/drivers/bin ${{ matrix.run }}
      - uses: actions/upload-artifact@v4
        if: matrix.packages
        with:
          name: ${{ matrix.part }}
          path: build/packages/${{ matrix.packages }}
          if-no-files-found: error

  pages:
    name: Publish the site
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    name: Publish the packages
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          zip --recurse-paths "pyramides-${GITHUB_REF_NAME#v}-web.zip" web
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes linux/* windows/* ./*.zip
