#!/system/bin/sh
# Run early in the next boot, which waits for it.
# shellcheck source-path=SCRIPTDIR
. "${0%/*}/common.sh"

for link in $VD_LINKS; do
  if [ "$(readlink "$link")" = "$MODULE/bin/vd" ]; then rm -f "$link"; fi
done
rm -rf "$STATE"

# The reboot caught apps on a hidden display, and they would stay muted for good. A daemon undoes that as it starts.
set -- /data/local/tmp/offstage-undo-*.json
if [ -e "$1" ]; then
  dex=$STATE-undo.jar
  cp -p "$MODULE/daemon.dex.jar" "$dex"
  {
    await_boot && CLASSPATH=$dex timeout -s KILL 120 /system/bin/app_process / dev.offstage.daemon.Main 1000
    rm -f "$dex"
  } </dev/null >/dev/null 2>&1 &
fi
