#!/bin/sh
# Adds this folder's Annotator to your menu, and makes it open packs and projects. Run it again if the folder moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/mime/packages" "$data/icons/hicolor/512x512/apps"
cp "$here/annotator.png" "$data/icons/hicolor/512x512/apps/"
cp "$here/annotator.xml" "$data/mime/packages/"
{
    grep -v '^Exec=' "$here/annotator.desktop"
    printf 'Exec="%s/annotator" %%f\n' "$here"
} >"$data/applications/annotator.desktop"
update-mime-database "$data/mime"
update-desktop-database "$data/applications"
echo "Annotator is in your menu."
