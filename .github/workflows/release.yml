name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  attach:
    needs: check
    # Only macOS has codesign, which seals the app. Everything else builds anywhere.
    runs-on: macos-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: go run ./internal/dist -packages -version "${GITHUB_REF_NAME#v}"
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/conveyor_* dist/checksums.txt
        env:
          GH_TOKEN: ${{ github.token }}
