#!/bin/bash
# The container's entry: registers a runner for one job, and becomes it. Starts as root.
set -euo pipefail

readonly LOCAL_NETWORKS='10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16, 224.0.0.0/3'
readonly AS_JOB_USER=(setpriv --reuid "$JOB_UID" --regid "$JOB_UID" --clear-groups
  --inh-caps=-all --bounding-set=-all --no-new-privs --)

fail() {
  echo "$*" >&2
  exit 1
}

# Prints a firewall rule for each address in the variable $1.
rules_for() {
  local address addresses
  read -ra addresses <<<"$(tr ',\r\n' ' ' <<<"${!1:-}")"
  for address in "${addresses[@]}"; do
    [[ $address =~ ^[0-9]{1,3}(\.[0-9]{1,3}){3}(/[0-9]{1,2})?$ ]] ||
      fail "$1 holds '$address'. List IPv4 addresses or ranges, such as 192.168.1.20 or 203.0.113.0/24."
    echo "ip daddr $address $2"
  done
}

# The rules bind the job's user alone, since Docker asks the LAN's name server from inside this network.
close_network() {
  local denied allowed
  denied=$(rules_for DENY reject)
  allowed=$(rules_for ALLOW accept)
  nft -f - <<RULES || fail 'The firewall could not be set, so no runner starts. It needs NET_ADMIN and a kernel with nftables.'
table inet slipway {
  chain job {
    oifname "lo" accept
    $denied
    $allowed
    ip daddr { $LOCAL_NETWORKS } reject
    meta nfproto ipv6 reject
  }
  chain output {
    type filter hook output priority 0
    meta skuid $JOB_UID jump job
  }
}
RULES
}

# As the job's user, so that no link which the last job left can lead root anywhere.
start_afresh() {
  "${AS_JOB_USER[@]}" find "$WORK" -type d ! -perm -700 -exec chmod u+rwx {} \;
  "${AS_JOB_USER[@]}" find "$WORK" -mindepth 1 -delete ||
    fail "The last job's files could not be removed, so no runner starts. Remove the volume at $WORK."
  "${AS_JOB_USER[@]}" mkdir "$WORK/home"
  "${AS_JOB_USER[@]}" cp -R "$RUNNER_SOURCE" "$WORK/runner"
}

# Prints a credential that is good for one job. The token is on no command line and in no exported variable.
register() {
  local token request answer
  token=$(tr -cd '[:alnum:]_' <"$TOKEN_FILE") || true
  [[ $token ]] || fail 'There is no token. Put it in the file "token", beside compose.yaml.'
  ! "${AS_JOB_USER[@]}" test -r "$TOKEN_FILE" ||
    fail "Jobs could read $TOKEN_FILE. Mount it in a folder that only root can enter."
  request=$(jq --null-input --arg name "${LABELS##*,}-$SRANDOM" --arg labels "$LABELS" \
    '{name: $name, labels: ($labels | split(",")), runner_group_id: 1, work_folder: "_work"}')
  answer=$(curl --silent --show-error --fail-with-body --max-time 60 --header @- --json "$request" \
    "${GITHUB_API_URL:-https://api.github.com}/repos/$REPOSITORY/actions/runners/generate-jitconfig" \
    <<<"Authorization: Bearer $token") ||
    fail "GitHub did not register a runner for $REPOSITORY. Check that the token has not expired, and that it can write that repository's Administration. $answer"
  jq --exit-status --raw-output .encoded_jit_config <<<"$answer"
}

REPOSITORY=$(tr -d '[:space:]' <<<"${REPOSITORY:-}" | sed -E 's#^https://github.com/##; s#(\.git)?/?$##')
[[ $REPOSITORY =~ ^[A-Za-z0-9-]+/[A-Za-z0-9._-]+$ ]] || fail "REPOSITORY is '$REPOSITORY'. Set it to owner/name, in .env."

close_network
start_afresh
credential=$(register)

export HOME=$WORK/home ACTIONS_RUNNER_INPUT_JITCONFIG=$credential RUNNER_MANUALLY_TRAP_SIG=1
exec "${AS_JOB_USER[@]}" "$WORK/runner/run.sh"
