"""The rules of Scythe. Numbers such as S12 refer to docs/scythe-rules.md."""
