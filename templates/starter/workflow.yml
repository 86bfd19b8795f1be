# Checks and builds every push, says which cards to reprint, and publishes the main branch.
# Once, on GitHub: Settings > Pages > Source > GitHub Actions.
name: cubecards

on:
  push:
  pull_request:
  workflow_dispatch:

env:
  # Where cubecards is installed from. It is not on PyPI, so give a git address, as
  # "git+https://HOST/OWNER/cubecards@TAG", or a wheel that you keep in this repository, as "./NAME.whl".
  CUBECARDS_SOURCE: ""

permissions:
  contents: read

jobs:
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

      - name: Install Pango
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0

      - name: Install cubecards
        run: |
          if [ -z "$CUBECARDS_SOURCE" ]; then
            echo "::error::CUBECARDS_SOURCE is empty. In .github/workflows/cubecards.yml, set it to the git address or the wheel to install cubecards from."
            exit 1
          fi
          python -m pip install -- "$CUBECARDS_SOURCE"

      - name: Check
        run: cubecards check

      - name: Build
        run: cubecards build

      - name: Say what changed
        env:
          BEFORE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          before="$(mktemp -d)"
          # Starting from a copy of the new build leaves only the differences to make.
          cp -R output "$before/output"
          if git cat-file -e "$BEFORE:cubecards.toml" && git archive -o "$before.tar" "$BEFORE" &&
            tar -xf "$before.tar" -C "$before" && (cd "$before" && cubecards build); then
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
    needs: build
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
