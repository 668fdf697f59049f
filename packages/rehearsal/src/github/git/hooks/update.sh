#!/bin/sh
# Git runs this for each ref of a push. Only tokens push, and only an App's can have leave to write workflow files.
ref=$1
new=$3

if [ "$ref" = "$PROTECTED_REF" ]; then
  echo "GH006: Protected branch update failed for $ref. Its rules are met through a pull request." >&2
  exit 1
fi

[ -n "$MAY_WRITE_WORKFLOWS" ] && exit 0

# An id of zeros deletes the ref.
case $new in *[!0]*) ;; *) exit 0 ;; esac

workflows() {
  for commit in "$@"; do git ls-tree -r "$commit" -- .github/workflows/; done
}

# GitHub lets a workflow file through only if a branch already has it, with the same path and content.
known=$(workflows $(git for-each-ref --format='%(objectname)' refs/heads "$ref") | sort -u)
changers=$(git rev-list --full-history --no-merges "$new" --not --all -- .github/workflows/)
file=$(workflows "$new" $changers | grep -vxF -e "$known" | head -n 1 | cut -f 2)
if [ -n "$file" ]; then
  printf 'refusing to allow a GitHub App to create or update workflow `%s` without `workflows` permission\n' "$file" >&2
  exit 1
fi
