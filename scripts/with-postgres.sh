#!/usr/bin/env bash
# Runs a command with SLIPWAY_TEST_POSTGRES naming a scratch PostgreSQL cluster, which is gone afterwards.
# Needs PostgreSQL's server programs, on the PATH or where Debian puts them, and openssl and node.
set -euo pipefail

if (($# == 0)); then
  echo "Usage: $0 <command> [arguments]" >&2
  exit 2
fi

initdb=$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -1)
if [[ ! -x $initdb ]]; then
  echo 'PostgreSQL is not installed. On Debian, run: sudo apt-get install postgresql' >&2
  exit 1
fi
bin=$(dirname "$initdb")

# Not under TMPDIR, which may be closed to the user that the server runs as.
dir=$(mktemp -d /tmp/slipway-postgres.XXXXXX)

# PostgreSQL refuses to run as root.
as_owner() (
  cd "$dir"
  if ((EUID == 0)); then exec setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@"; fi
  exec "$@"
)

clean_up() {
  if [[ -f $dir/data/postmaster.pid ]]; then as_owner "$bin/pg_ctl" -s -D data -m immediate stop || true; fi
  rm -rf "$dir"
}
trap clean_up EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM

password=$(openssl rand -hex 16)
echo "$password" >"$dir/password"
if ((EUID == 0)); then chown -R nobody "$dir"; fi
as_owner "$initdb" -D data -U postgres --pwfile=password -A scram-sha-256 -E UTF8 --locale=C --no-sync >/dev/null
as_owner openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=scratch \
  -addext subjectAltName=IP:127.0.0.1 -keyout data/server.key -out data/server.crt 2>"$dir/openssl.log"
chmod 600 "$dir/data/server.key"

# The tests need both kinds of server: one that asks for passwords over TLS, and one that trusts whoever comes.
cat >"$dir/data/pg_hba.conf" <<'RULES'
host      all postgres 127.0.0.1/32 scram-sha-256
hostssl   all all      127.0.0.1/32 scram-sha-256
hostnossl all all      127.0.0.1/32 trust
RULES

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
settings="-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c ssl=on -c fsync=off"
if ! as_owner "$bin/pg_ctl" -s -D data -l server.log -o "$settings" start; then
  cat "$dir/server.log" >&2
  exit 1
fi

SLIPWAY_TEST_POSTGRES="postgres://postgres:$password@127.0.0.1:$port/postgres" PATH="$PATH:$bin" "$@"
