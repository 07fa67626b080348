# shellcheck shell=sh disable=SC2034
# Shared by the scripts that the root manager runs.

# The managers run boot scripts with a umask of 0.
umask 077

MODULE=/data/adb/modules/offstage
# Outside the module's folder, which an update replaces.
STATE=/data/adb/offstage
# KernelSU's and APatch's root shells have these on PATH, whether or not system/ is mounted.
VD_LINKS='/data/adb/ksu/bin/vd /data/adb/ap/bin/vd'

# Fails if Android has not booted within half an hour.
await_boot() {
  looks=0
  until [ "$(getprop sys.boot_completed)" = 1 ]; do
    looks=$((looks + 1))
    [ "$looks" -le 900 ] || return 1
    sleep 2
  done
}
