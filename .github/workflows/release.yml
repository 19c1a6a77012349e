# Packs and tests a release on each system. For a tag such as v2.0.0, it also drafts a release that holds the archives.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  pack:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
      # The program then needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/install-tools.sh dist
      - run: scripts/dist.sh
      - name: Build every example with the packed program
        run: |
          mkdir target/unpacked
          cd target/unpacked
          tar -xzf ../dist/bookgen-*.tar.gz --strip-components 1
          [ "$GITHUB_REF_TYPE" != tag ] || [ "$(./bookgen --version)" = "bookgen ${GITHUB_REF_NAME#v}" ]
          ../../scripts/check-archive.sh .
          for recipe in recipes/*.toml; do
            ./bookgen build "$recipe"
            ./bookgen verify "$recipe"
          done
      - name: Run the golden tests on the packed program
        run: cargo test --locked --test golden
        env:
          BOOKGEN_PROGRAM: ${{ github.workspace }}/target/unpacked/bookgen
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: target/dist/*.tar.gz
          if-no-files-found: error
  draft:
    if: github.ref_type == 'tag'
    needs: pack
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
