#!/usr/bin/env bash
# Takes up a table that the board keeps in its own folder. On any other board, each step does nothing.
# workflows/check.yml runs `try`, and workflows/publish.yml runs `record`, `push` and `draft` in turn.
#
# A row's text goes to the job's summary and never to the log, where GitHub would look for commands in it.
set -euo pipefail

readonly BOT='41898282+github-actions[bot]@users.noreply.github.com'
readonly SAID="$RUNNER_TEMP/said"

stop() {
  echo "::error::$* This run's summary says why."
  exit 1
}

# Runs a command, and adds its warnings and refusals to the summary.
aside() {
  local status=0
  "$@" 2> "$SAID" || status=$?
  { tr -d '\r' < "$SAID" | sed 's/^/    /'; echo; } >> "$GITHUB_STEP_SUMMARY"
  return "$status"
}

# Exit 3 says that there are questions.
update() {
  aside proofboard update --local --format markdown |
    awk '/^### / { wanted = /^### Question/ } wanted' >> "$GITHUB_STEP_SUMMARY"
}

# A pull request must leave no question open, or its row might never appear.
step_try() {
  update || stop 'The table cannot be taken as it is.'
}

step_draft() {
  update || (($? == 3)) || stop 'The board is refused.'
}

step_record() {
  step_draft
  [[ $(git status --porcelain -- data evidence_releases) ]] || return 0
  aside proofboard trace --since HEAD > /dev/null || stop 'The trace fails.'
  aside proofboard release > /dev/null || stop 'The drafts cannot be sealed.'
  git add --all data evidence_releases
  git -c user.name='github-actions[bot]' -c user.email="$BOT" commit --quiet --message 'Release the table'
}

# GitHub starts no workflow for this push.
step_push() {
  [[ $(git rev-parse HEAD) != $(git rev-parse "refs/remotes/origin/$GITHUB_REF_NAME") ]] || return 0
  git -c credential.helper= -c credential.helper='!gh auth git-credential' \
    push --quiet origin "HEAD:refs/heads/$GITHUB_REF_NAME" ||
    echo '::warning::The branch is protected or has moved, so the table is published as a draft.' \
      "The next run of Update proposes its seal."
}

"step_$1"
