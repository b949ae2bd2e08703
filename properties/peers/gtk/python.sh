#!/bin/sh
# Starts the Python that was unpacked from sid with GTK, on sid's own C library.
usr=build/sid/gtk/usr
for loader in "$usr"/lib/*/ld-linux*.so.*; do lib=${loader%/*}; done
export PYTHONHOME="$usr"
exec "$loader" --library-path "$lib" "$usr/bin/python3" "$@"
