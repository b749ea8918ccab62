#!/usr/bin/env bash
# Every formatter's check and linter. ./run lint configures build/lint for it first.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
tracked() { git ls-files --cached --others --exclude-standard -z -- "$@"; }

tools=build/python-tools
install_requirements $tools scripts/lint-requirements.txt

tracked '*.cpp' '*.hpp' | xargs -0 clang-format-16 --dry-run --Werror
tracked '*.cpp' '*.hpp' | xargs -0 python3 scripts/check_includes.py
tracked '*.py' | xargs -0 $tools/bin/ruff check --quiet
tracked '*.py' | xargs -0 $tools/bin/ruff format --quiet --check
tracked '*.py' ':!tests' | MYPYPATH=python/src xargs -0 $tools/bin/mypy --strict --cache-dir build/mypy
python3 scripts/tidy.py build/lint "$@"
if [ $# = 0 ]; then scripts/tidy_platforms.sh; fi
echo "The linters found nothing."
