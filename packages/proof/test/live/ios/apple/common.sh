# Shared by the stand-ins, which are copied to <mac>/bin and keep their state in <mac>/state.
set -euo pipefail
shopt -s nullglob
state=${0%/*}/../state
echo "${0##*/} $*" >>"$state/calls"

refuse() {
  echo "$2" >&2
  exit "$1"
}

# Sets $device to the folder of a simulator. The real tools also take names and "booted", which may match another's.
find_device() {
  device=$state/devices/$1
  [[ $1 =~ ^[0-9A-F-]{36}$ && -d $device ]] || refuse "$2" "Invalid device: $1"
}

[[ -f $state/xcode ]] || refuse 1 "xcode-select: error: tool '${0##*/}' requires Xcode"
