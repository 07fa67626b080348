# shellcheck shell=sh disable=SC2154
# Sourced by the root manager's installer, once it has unpacked the zip into $MODPATH.

[ "$BOOTMODE" != false ] || abort '! Install Offstage from the KernelSU, Magisk or APatch app, not from recovery.'
[ "$ARCH" = arm64 ] || abort "! Offstage needs a 64-bit ARM phone, and this one is $ARCH."
[ "$API" -ge 30 ] || abort "! Offstage needs Android 11 (API level 30) or later, and this is API level $API."

for program in bin/launch bin/offstage bin/vd lib/ld-linux-aarch64.so.1; do
  set_perm "$MODPATH/$program" 0 0 0755
done
# From Android 14, ART refuses a dex that can be written.
set_perm "$MODPATH/daemon.dex.jar" 0 0 0444

# With a state folder of its own, or it would find the installed version's gateway and end it.
if ! said=$(VD_HOME=$TMPDIR/offstage timeout -s KILL 120 "$MODPATH/bin/launch" --version 2>&1 </dev/null || {
  echo "(exit code $?)"
  false
}); then
  abort "! Offstage cannot start on this phone: $said"
fi

ui_print "- Offstage $said starts on this phone."
ui_print "- Reboot, then press this module's Action button, or run: su -c vd doctor"
