#!/usr/bin/env bash
# Gathers the browser client where ctlab serve looks for it, each file with a compressed twin. Run by ./run web.
set -euo pipefail
cd "$(dirname "$0")/.."
limit=1500000
draft=build/web/site
site=build/share/ctlab/web

rm -rf $draft
mkdir -p $draft "$(dirname $site)"
cp build/web/bin/ctlab.{js,wasm} lab-client/web/*.{html,css,js,svg} $draft
gzip --best --keep --no-name $draft/*
size=$(cat $draft/*.gz | wc -c)
if [ "$size" -gt $limit ]; then
  echo "The browser client is $size bytes compressed, over its limit of $limit; see the files in $draft." >&2
  exit 1
fi
rm -rf $site
mv $draft $site
echo "The browser client is in $site: $size bytes compressed, of $limit allowed."
