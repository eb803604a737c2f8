#!/bin/sh
# Builds the arena and lays what the image holds in the folder $1: the package and its locked run-time dependencies.
set -eu
target=$1

mkdir -p "$target"
tarball=$(npm pack --silent --pack-destination "$target" | tail -n 1)
cp package-lock.json "$target"
cd "$target"
tar -xzf "$tarball" --strip-components=1
rm "$tarball"
npm ci --omit=dev --ignore-scripts --no-audit --no-fund

# A container always has DATABASE_URL, and nothing in it compiles TypeScript or reads types or source maps.
rm -rf node_modules/@electric-sql node_modules/typescript
find . -type f \( -name '*.map' -o -name '*.d.ts' -o -name '*.d.mts' -o -name '*.d.cts' \) -delete
