- id: llvet
  name: llvet
  description: Check LLVM IR as LLVM would.
  entry: llvet
  language: golang
  files: (?i)\.(ll|bc)$
