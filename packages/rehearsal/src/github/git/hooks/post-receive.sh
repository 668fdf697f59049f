#!/bin/sh
# Tells the stand-in which refs the push moved, as lines of "old new ref".
cat >"$MOVED_REFS_FILE"
