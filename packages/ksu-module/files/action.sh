#!/system/bin/sh
# The root manager's Action button. People paste this into bug reports, so it never shows the token.
# shellcheck source-path=SCRIPTDIR
. "${0%/*}/common.sh"

# Some managers show only stdout.
exec 2>&1 </dev/null
"$MODULE/bin/vd" status
answered=$?
# vd has just shown it to the owner.
rm -f "$STATE/alert"
[ "$answered" = 0 ] || tail -n 20 "$STATE/gateway.log"
echo
exec "$MODULE/bin/vd" doctor
