.PHONY: book test lint bench calibrate dist installs cross-check same-bytes

PROOF = src/desk/report/proof
PLAYER = src/desk/web/player
BIOME = npx --yes @biomejs/biome@2.6.11
TSC = npx --yes --package typescript@7.1.2 tsc --noEmit --strict --allowJs --checkJs --target es2022
SCRIPTS = .ci/run $(shell find . -name target -prune -o -name '*.sh' -print)
ACTIONLINT = PATH="$$PATH:$(CURDIR)/target/tools/actionlint/bin" actionlint

book:
	cargo run --release --locked -- build recipes/weekly.toml

test:
	scripts/install-tools.sh test
	cargo test --locked

lint:
	scripts/install-tools.sh lint
	cargo fmt --check
	rustfmt --check --edition 2024 fuzz/fuzz_targets/*.rs
	cargo clippy --all-targets --locked -- -D warnings
	cargo clippy --all-targets --locked --features internals -- -D warnings
	shellcheck $(SCRIPTS)
	target/tools/ruff/bin/ruff check --no-cache --line-length 120 benches
	target/tools/mypy/bin/mypy --strict --cache-dir target/tools/mypy/cache benches
	$(ACTIONLINT) .github/workflows/*.yml
	for page in docs/newspapers.md docs/reproducibility.md; do \
	  sed -n '/^```yaml/,/^```$$/{/^```/!p;}' $$page | $(ACTIONLINT) -stdin-filename $$page - || exit; \
	done
	$(BIOME) format --indent-style=space --line-width=120 $(PLAYER)
	$(BIOME) lint --error-on-warnings $(PROOF) $(PLAYER) tests/suite/web
	$(TSC) $(PROOF)/*.js
	$(TSC) $(PLAYER)/*.js $(PLAYER)/*.ts

bench:
	scripts/install-tools.sh bench
	cargo bench --locked --features internals --bench peers
	cargo bench --locked --features internals --bench micro

# make calibrate FILES="labelled.jsonl more.jsonl", with --fit among them to fit the weights first.
calibrate:
	cargo bench --locked --features internals --bench calibrate -- $(FILES)

dist:
	scripts/install-tools.sh dist
	scripts/dist.sh

installs:
	scripts/check-installs.sh

cross-check:
	scripts/cross-check.sh

same-bytes:
	scripts/install-tools.sh same-bytes
	scripts/same-bytes.sh
