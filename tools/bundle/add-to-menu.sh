#!/bin/sh
# Puts Flickbox into your desktop's menu, and lets a double click open a replay. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/mime/packages" "$data/icons/hicolor/256x256/apps"

# A desktop entry needs these signs escaped, and then each backslash once more.
program=$(printf '%s' "$here/flickbox" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/flickbox.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} >"$data/applications/flickbox.desktop"
cp "$here/flickbox.png" "$data/icons/hicolor/256x256/apps/"
cp "$here/flickbox-mime.xml" "$data/mime/packages/"

if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Flickbox is in your menu."
