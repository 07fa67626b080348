#!/system/bin/sh
# Run once in each boot. It returns at once, and leaves behind the only process that may start the gateway.
# shellcheck source-path=SCRIPTDIR
. "${0%/*}/common.sh"

MAX_FAILURES=8
MAX_LOG_BYTES=1048576
# A gateway that ran this long has its earlier failures forgotten.
STEADY_SECONDS=600

say() {
  echo "$(date -u +%Y-%m-%dT%H:%M:%SZ) service: $1"
}

keep_log() {
  log=$STATE/gateway.log
  : >>"$log"
  size=$(($(wc -c <"$log")))
  while IFS= read -r line; do
    if [ "$size" -ge "$MAX_LOG_BYTES" ]; then
      mv -f "$log" "$log.1"
      size=0
    fi
    printf '%s\n' "$line" >>"$log"
    size=$((size + ${#line} + 1))
  done
}

link_vd() {
  for link in $VD_LINKS; do
    # Another module's vd is left alone.
    if [ -d "${link%/*}" ] && [ ! -e "$link" ]; then ln -sf "$MODULE/bin/vd" "$link"; fi
  done
}

seconds_up() {
  cut -d. -f1 /proc/uptime
}

# rest [SECONDS]: blocks until vd or the timer sends this rest's number. A late message for an earlier one is ignored.
rest() {
  rests=$((rests + 1))
  echo "$rests" >"$STATE/resting"
  if [ -n "$1" ]; then (sleep "$1" && echo "$rests" 1<>"$STATE/service") </dev/null & fi
  asked=
  until [ "$asked" = "$rests" ]; do read -r asked || exit; done
  rm -f "$STATE/resting"
}

# The managers' own guard ends when Android has booted, which is when we begin.
guard_against_boot_loop() {
  boots=$(cat "$STATE/short-boots" 2>/dev/null)x
  echo "$boots" >"$STATE/short-boots"
  /system/bin/toybox fsync "$STATE/short-boots"
  (sleep 60 && rm -f "$STATE/short-boots") </dev/null &
  case $boots in xxxx*)
    say 'the last three boots ended within a minute, so the gateway waits for a vd command'
    rest
    ;;
  esac
}

# In a subshell, so that a mistake in the owner's file costs one start and not the service.
run_gateway() (
  unset PORT HOST VD_HOME ANDROID_SERIAL
  # What init starts is spared when memory runs out, and the phone matters more than we do.
  echo 0 2>/dev/null >/proc/self/oom_score_adj
  set -a
  # shellcheck source=/dev/null
  if [ -f "$STATE/config" ]; then . "$STATE/config"; fi
  OFFSTAGE_SERVICE=1 VD_HOME=$STATE exec "$MODULE/bin/launch" serve --host "${HOST:-127.0.0.1}"
)

supervise() {
  # Our input is the FIFO. KernelSU's soft reboot runs this script again while we still hold its lock.
  /system/bin/toybox flock -n 0 || return
  rm -rf "$STATE/resting" "$STATE/tmp"
  mkdir "$STATE/tmp"
  rests=0 failures=0
  if await_boot; then guard_against_boot_loop; else rest; fi
  while :; do
    while [ -e "$MODULE/disable" ] || [ -e "$MODULE/remove" ]; do
      say 'the module is switched off'
      rest
    done
    say 'starting the gateway'
    began=$(seconds_up)
    run_gateway </dev/null
    code=$?
    if [ "$code" = 0 ] || [ $(($(seconds_up) - began)) -ge "$STEADY_SECONDS" ]; then failures=0; fi
    if [ "$code" = 0 ]; then
      say 'the gateway has quit, and waits for a vd command'
      rest
    elif failures=$((failures + 1)) && [ "$failures" -lt "$MAX_FAILURES" ]; then
      pause=$((1 << (failures - 1)))
      say "the gateway ended with code $code, and starts again in $pause s"
      rest "$pause"
    else
      say "the gateway ended with code $code, $failures times in a row, and waits for a vd command"
      rest
    fi
  done
}

mkdir -p "$STATE" && chmod 700 "$STATE" && cd "$STATE" || exit
[ -p service ] || mkfifo service || exit
link_vd
{ supervise <>service 2>&1 | keep_log; } </dev/null >/dev/null 2>&1 &
