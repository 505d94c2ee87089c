- id: llvet
  name: llvet
  description: Check LLVM IR as LLVM would.
  entry: llvet --force-exclude
  language: golang
  files: (?i)\.(ll|bc)$

- id: llvet-system
  name: llvet
  description: Check LLVM IR as LLVM would, with the llvet that is installed.
  entry: llvet --force-exclude
  language: system
  files: (?i)\.(ll|bc)$
