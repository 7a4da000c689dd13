#!/usr/bin/env bash
# Every model of Debian's assimp-testmodels in our formats is drawn, or refused for a known cause.
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

# The message that a model must get; nothing for one that must be drawn.
refusal_of() {
  case $1 in
  *UTF16*) echo 'UTF-16' ;;
  *number_formats.obj) echo 'line 11: "3.1+e2"' ;;
  *point* | *testline.obj | *issue623.ply | *pond.0.ply | *Mode_0[0-37-9].gltf | *Mode_10.gltf)
    echo 'only points or lines'
    ;;
  *Infinites*) echo 'not a finite number' ;;
  *SceneWithoutNodes*) echo 'no meshes' ;;
  esac
}

is_malformed() {
  [[ $1 =~ (wrongTypes|SchemaFailures|IndexOutOfRange|MissingBin|RecursiveNodes|NoScene|issue_3269) ]]
}

try_model() {
  local status=0 refusal
  refusal=$(refusal_of "$1")
  timeout 60 "$halfway" render "$1" --device model --size 96x72 -o out.png --stats stats.json \
    2>said.txt || status=$?
  if is_malformed "$1"; then
    ((status == 0 || status == 2))
  elif [[ $refusal ]]; then
    ((status == 2)) && grep -qF "$refusal" said.txt
  else
    ((status == 0)) && grep -q '"pixels_shaded": [1-9]' stats.json
  fi
}

try_folder() {
  local model models
  mapfile -t models < <(find "/usr/share/assimp/models/$1" -regextype egrep \
    -iregex '.*\.(obj|ply|stl|gltf|glb)')
  ((${#models[@]} >= 5))
  for model in "${models[@]}"; do
    try_model "$model" || { echo "$model:" && cat said.txt && false; }
  done
}

obj_models() { try_folder OBJ; }
ply_models() { try_folder PLY; }
stl_models() { try_folder STL; }
gltf_models() { try_folder glTF2; }

run_cases obj_models ply_models stl_models gltf_models
