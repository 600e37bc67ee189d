name: Site

on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    # Under workflow_run, github.sha is the tip of main, which may be newer than the commit that CI passed.
    # deploy-pages names its deployment after github.sha whatever was built, so the two must be the same.
    if: >-
      github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_sha == github.sha
    # This is on the job, so that a run that is skipped does not take the place of one that waits.
    concurrency: site
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - id: pages
        uses: actions/configure-pages@v5
      - run: go run ./internal/dist -only web -address "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      # A run that has waited, or is run again later, must not put an older site over a newer one.
      - id: main
        run: |
          tip=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/main" --jq .object.sha)
          echo "tip=$tip" >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - id: deploy
        if: steps.main.outputs.tip == github.sha
        uses: actions/deploy-pages@v4
