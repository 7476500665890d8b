# In the repository's settings, the source for Pages must be GitHub Actions.
name: Publish

on: [push, workflow_dispatch]

permissions: {}

concurrency: publish-${{ github.ref }}

jobs:
  # If the board keeps its own table, what was merged into it becomes a sealed release.
  record:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.ref }}
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/install
        with:
          source: ${{ vars.PROOFBOARD_SOURCE }}
      # This step reads strangers' rows, so it is not given the token.
      - name: Update, trace, seal and commit
        run: bash .github/scripts/table.sh record
      - name: Push the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: bash .github/scripts/table.sh push

  build:
    needs: record
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          # The branch as it is now, with the commit that `record` pushed.
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: ./.github/actions/install
        with:
          source: ${{ vars.PROOFBOARD_SOURCE }}
      - name: Draft what could not be pushed
        run: bash .github/scripts/table.sh draft
      - name: Build and audit the site
        run: proofboard build
      - name: Sign the site, if there is a key
        env:
          SIGNING_KEY: ${{ secrets.PROOFBOARD_SIGNING_KEY }}
        run: |
          if [ -z "$SIGNING_KEY" ]; then
            echo "::notice::The site is not signed, since the secret PROOFBOARD_SIGNING_KEY is not set."
            exit 0
          fi
          key="$(mktemp)"
          trap 'rm -f "$key"' EXIT
          printf '%s\n' "$SIGNING_KEY" | tr -d '\r' > "$key"
          proofboard sign _site --key "$key"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deployment
