# Tests, checks and builds every push, says which cards to reprint, and publishes the main branch.
# Once, on GitHub: Settings > Pages > Source > GitHub Actions.
name: cubecards

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        target: [test, test-without-engine]
    # Debian, since Ubuntu's Chromium is a snap.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      # To build actionlint with.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false

      - uses: actions/setup-node@v6
        with:
          node-version: 22

      - name: Test
        env:
          # The container runs as root with the runner's home, and Firefox refuses another user's.
          HOME: /root
          TARGET: ${{ matrix.target }}
        run: |
          git config --global --add safe.directory "$PWD"
          .ci/run "$TARGET"

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install cubecards
        run: |
          make build-environment
          echo "$PWD/.venv/bin" >> "$GITHUB_PATH"

      - name: Check
        run: cubecards check

      - name: Build
        run: cubecards build

      - name: Say what changed
        env:
          BEFORE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          before="$(mktemp -d)"
          # The earlier edition is built by its own code.
          # Starting from a copy of the new build leaves only the differences to make.
          cp -R output "$before/output"
          if git cat-file -e "$BEFORE:generator" && git archive -o "$before.tar" "$BEFORE" &&
            tar -xf "$before.tar" -C "$before" && (cd "$before" && PYTHONPATH=generator cubecards build); then
            cubecards diff "$before/output" output --format markdown >> "$GITHUB_STEP_SUMMARY"
          else
            echo "There is no earlier edition that builds, so there is nothing to compare with." >> "$GITHUB_STEP_SUMMARY"
          fi

      - name: Attach the cards
        if: github.event_name == 'pull_request'
        uses: actions/upload-artifact@v7
        with:
          name: cards
          path: output/cards/*.pdf
          if-no-files-found: error

      - name: Pack the site
        if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
        uses: actions/upload-pages-artifact@v5
        with:
          path: output

  publish:
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
