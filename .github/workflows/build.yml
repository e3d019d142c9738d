name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  CARGO_INCREMENTAL: "0"
  CARGO_TERM_COLOR: always
  # The oldest that Cargo.toml allows, and a fixed set of lints.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  check:
    name: Check on Linux
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run

  test:
    name: Test on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --no-fail-fast

  package:
    name: Package for ${{ matrix.package }}
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.image }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library at least as new as its builder's.
          - { package: linux, system: ubuntu-24.04, image: "rust:1.95-bookworm" }
          - { package: windows, system: windows-latest }
          - { package: macos, system: macos-latest }
          - { package: web, system: ubuntu-24.04 }
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: matrix.package == 'web'
        run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask dist --only ${{ matrix.package }}
      - name: Install the .deb, and use it
        if: matrix.package == 'linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ./target/dist/*.deb
          ninefold generate | ninefold solve
      - name: Unpack the .zip, and use it
        if: matrix.package == 'windows'
        run: |
          unzip target/dist/*.zip -d target/unpacked
          target/unpacked/ninefold.exe generate | target/unpacked/ninefold.exe solve
      - name: Play it in a browser
        if: matrix.package == 'web'
        working-directory: tests/browser
        run: npm ci && npm test
      - uses: actions/upload-artifact@v7
        with:
          name: ninefold-${{ matrix.package }}
          path: target/dist/
          if-no-files-found: error

  release:
    name: Attach the packages to the release
    if: github.ref_type == 'tag'
    needs: [check, test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: ninefold-*
          path: built
      - name: Gather them, with one list of sums
        run: |
          mkdir packages
          find built -maxdepth 2 -type f ! -name SHA256SUMS -exec mv {} packages \;
          cd packages
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS
      - name: Make the release if there is none, and upload them
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber

  publish:
    name: Publish the page
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: ninefold-web
          path: built
      - uses: actions/upload-pages-artifact@v4
        with:
          path: built/web
      - id: deployment
        uses: actions/deploy-pages@v4
