#!/bin/bash
# Sets up a runner as a launchd service of the user who runs this, or removes it. Needs no sudo.
# macOS has bash 3.2 and BSD's tools.
set -euo pipefail

# The runner updates itself from here on.
readonly VERSION=2.337.0
readonly SHA256_ARM64=5a2cd92908a93d7276a194e1de6008099f3e7946f3f8e14aa7a1a7b4a31fdec2
readonly SHA256_X64=d383f505d7ed041b1873ab68c35dd766fc093f2252330f95bb427be8f2c6dcfc

readonly USAGE='Usage: setup.sh install OWNER/NAME [LABEL]   or   setup.sh uninstall'
readonly FOLDER=$HOME/slipway-runner
readonly PLIST=$HOME/Library/LaunchAgents/slipway.runner.plist
SESSION=gui/$(id -u)
readonly SESSION SERVICE=$SESSION/slipway.runner

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

check_machine() {
  local faults=()
  [[ $(uname -s) == Darwin ]] || fail 'This script is for a Mac. For Linux, see runners/nas.'
  if [[ $(id -u) == 0 || " $(id -Gn) " == *' admin '* ]]; then
    faults+=('- Jobs can read all that this user can, and this user is an administrator. Add a standard user for the runner alone, in System Settings > Users & Groups, and run this as that user.')
  fi
  if ! launchctl print "$SESSION" >/dev/null 2>&1; then
    faults+=('- This user is not logged in to the desktop, which the simulator and the keychain need. Log in there.')
  fi
  git --version >/dev/null 2>&1 || faults+=('- git does not run. As an administrator, install Xcode and open it once.')
  npm --version >/dev/null 2>&1 || faults+=('- npm is not on PATH. Install Node.js, from nodejs.org or Homebrew.')
  ((${#faults[@]} == 0)) || fail 'This Mac is not ready:' "${faults[@]}"
}

# The folder appears in one rename, so a download that was cut short never counts as done.
download() {
  local arch=x64 sha256=$SHA256_X64 partial=$FOLDER.partial
  [[ $(uname -m) != arm64 ]] || arch=arm64 sha256=$SHA256_ARM64
  rm -rf "$partial"
  mkdir -m 700 "$partial"
  trap 'rm -rf "$FOLDER.partial"' EXIT
  curl --fail --silent --show-error --location --retry 3 --output "$partial/runner.tgz" \
    "https://github.com/actions/runner/releases/download/v$VERSION/actions-runner-osx-$arch-$VERSION.tar.gz"
  [[ $(shasum -a 256 <"$partial/runner.tgz") == "$sha256 "* ]] ||
    fail "The download is not GitHub's runner $VERSION, so it was not installed. Check this Mac's proxy, and try again."
  (cd "$partial" && tar -xzf runner.tgz && rm runner.tgz)
  mv "$partial" "$FOLDER"
}

# Runs the runner's config.sh with a token from the keyboard or stdin, which stays off the command line.
configure() {
  local token='' where=$1
  shift
  read -rsp "Paste the token from the repository's Settings > Actions > Runners > $where: " token || true
  echo
  token=$(tr -d '[:space:]' <<<"$token")
  [[ $token ]] || fail "No token was given. Get one from the repository's Settings > Actions > Runners > $where."
  (cd "$FOLDER" && ACTIONS_RUNNER_INPUT_TOKEN=$token ./config.sh "$@") ||
    fail 'GitHub refused. A token lasts for an hour, so get a new one and run this again.'
}

# Escapes $1 for XML, and then for the right side of a sed command.
escaped() {
  sed -e 's/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g' -e 's/[\\&|]/\\&/g' <<<"$1"
}

is_loaded() {
  launchctl print "$SERVICE" >/dev/null 2>&1
}

# bootout returns before the service has ended, and until then it cannot be loaded again.
stop_service() {
  local _
  ! is_loaded || launchctl bootout "$SERVICE" || true
  for _ in {1..40}; do
    is_loaded || return 0
    sleep 1
  done
  fail 'The service did not stop. Log out and in again, and run this again.'
}

# A service that is already right is left alone, since it may be in the middle of a job.
start_service() {
  local wanted
  wanted=$(sed -e "s|@FOLDER@|$(escaped "$FOLDER")|g" -e "s|@PATH@|$(escaped "$PATH")|g" "$(dirname "$0")/runner.plist")
  if is_loaded && [[ -f $PLIST && $(cat "$PLIST") == "$wanted" ]]; then return; fi
  stop_service
  mkdir -p "$(dirname "$PLIST")"
  printf '%s\n' "$wanted" >"$PLIST"
  chmod 644 "$PLIST"
  launchctl bootstrap "$SESSION" "$PLIST"
}

install() {
  local repository label=${2:-slipway-mac}
  repository=$(tr -d '[:space:]' <<<"$1" | sed -E 's#^https://github.com/##; s#(\.git)?/?$##')
  [[ $repository =~ ^[A-Za-z0-9-]+/[A-Za-z0-9._-]+$ ]] || fail "'$1' does not name a repository." "$USAGE"
  [[ $label =~ ^[A-Za-z0-9][A-Za-z0-9._-]*$ ]] || fail "'$label' is not one label. Use letters, digits and dashes."
  check_machine
  [[ -d $FOLDER ]] || download
  if [[ ! -f $FOLDER/.runner ]]; then
    printf '%s\n' "$repository $label" >"$FOLDER/.serves"
    configure 'New self-hosted runner' --unattended --replace --url "https://github.com/$repository" \
      --name "$(uname -n | cut -c 1-30)-$(id -u)" --labels "$label"
  elif ! grep -Fiqx "$repository $label" "$FOLDER/.serves"; then
    fail "This user's runner was set up for $(cat "$FOLDER/.serves"). Run setup.sh uninstall first."
  fi
  start_service
  echo "The runner serves $repository with the label $label. Its log is $FOLDER/service.log."
}

uninstall() {
  stop_service
  rm -f "$PLIST"
  [[ ! -f $FOLDER/.runner ]] || configure 'this runner > Remove' remove
  [[ ! -d $FOLDER ]] || find "$FOLDER" -type d ! -perm -700 -exec chmod u+rwx {} \;
  rm -rf "$FOLDER"
  echo 'The runner is removed.'
}

case "${1:-} $#" in
  'install 2' | 'install 3') install "${@:2}" ;;
  'uninstall 1') uninstall ;;
  *) fail "$USAGE" ;;
esac
