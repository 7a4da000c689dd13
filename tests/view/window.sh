#!/usr/bin/env bash
# Drives `halfway view` in a real window, on an X server of its own.
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

within() { # SECONDS, then a command that must come to succeed
  local tries=$(($1 * 20))
  shift
  until "$@"; do
    ((tries-- > 0)) || return 1
    sleep 0.05
  done
}

Xvfb -displayfd 3 -screen 0 1024x768x24 -nolisten tcp -noreset 3>display 2>/dev/null &
started+=($!)
within 30 test -s display || exit
DISPLAY=:$(<display)
export DISPLAY SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

printf '%s\n' 'v 0 0 0' 'v 1.5 0 0' 'v 0 1 0' 'v 0 0 2' 'f 1 3 2' 'f 1 2 4' 'f 1 4 3' 'f 2 3 4' \
  >tetra.obj
small=(tetra.obj --device model --size 240x180 --crease-angle 180 --shininess 5)

find_window() { window=$(xdotool search --name ' - Halfway$'); }
title_has() { [[ $(xdotool getwindowname "$window") == *"$1"* ]]; }
has_ended() { ! kill -0 "$viewer" 2>/dev/null; }

open_viewer() {
  "$halfway" view "$@" -o shot.png &
  viewer=$!
  trap 'kill "$viewer" 2>/dev/null || true' EXIT
  within 30 find_window
  xdotool windowfocus --sync "$window" mousemove --window "$window" 100 80
}

quit() {
  xdotool key q
  within 3 has_ended
  wait "$viewer"
}

drag() { # BUTTON RIGHT DOWN
  xdotool mousedown "$1" sleep 0.1 mousemove_relative -- "$2" "$3" sleep 0.1 mouseup "$1"
}

screenshot() {
  rm -f shot.png
  xdotool key p
  within 30 test -e shot.png
}

# A turntable's first frame is framed as the viewer's is.
looks_like() {
  screenshot
  "$halfway" render "${small[@]}" "$@" --turntable 1 -o expected.png
  cmp shot.png expected-000.png
}

has_changed() {
  cp shot.png before.png
  screenshot
  ! cmp -s shot.png before.png
}

keys_give_what_the_options_do() {
  open_viewer "${small[@]}"
  looks_like
  xdotool key 1 && looks_like --shading flat
  xdotool key 2 && looks_like --shading gouraud
  xdotool key 3 m && looks_like --specular-model phong
  xdotool key m a && looks_like --samples 4
  xdotool key d && has_changed
  xdotool key r && looks_like
  xdotool key l Left && has_changed
  quit
}

arrows_move_the_light() {
  open_viewer "${small[@]}" --light 0,0
  xdotool key Up Up && looks_like --light 0,20
  quit
}

the_mouse_orbits_pans_and_zooms() {
  open_viewer "${small[@]}"
  drag 1 -45 0 && looks_like --view 70,22
  xdotool key r click 4 && looks_like --zoom 1.15
  drag 3 10 10 && has_changed
  quit
}

the_picture_follows_the_size_of_the_window() {
  open_viewer "${small[@]}"
  xdotool windowsize --sync "$window" 300 180 sleep 0.5
  screenshot
  [[ $(od -An -j16 -N4 -tu4 --endian=big shot.png) -eq 300 ]]
  quit
}

# The simulator takes many seconds over the built-in scene at this size.
a_slow_device_holds_nothing_up() {
  open_viewer --size 1000x700 --samples 4
  within 5 title_has 'preview by ref'
  drag 1 40 0
  quit
}

the_frame_rate_and_cycles_are_shown() {
  open_viewer tetra.obj --size 120x90
  within 30 title_has ' cycles'
  title_has 'frames/s'
  quit
}

no_display_is_a_clear_error() {
  local status=0
  env -u DISPLAY SDL_VIDEODRIVER=x11,offscreen \
    timeout 20 "$halfway" view tetra.obj 2>error.txt || status=$?
  ((status == 3))
  grep -q 'cannot open a window' error.txt
}

run_cases keys_give_what_the_options_do arrows_move_the_light the_mouse_orbits_pans_and_zooms \
  the_picture_follows_the_size_of_the_window a_slow_device_holds_nothing_up \
  the_frame_rate_and_cycles_are_shown no_display_is_a_clear_error
