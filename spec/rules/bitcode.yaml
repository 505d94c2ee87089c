# Faults that only the bitcode reader finds. Text cannot show them, so they have no examples.
rules:
  - id: malformed-bitcode
    summary: Bitcode is a whole, well-formed stream of the blocks and records that LLVM writes.
    doc: The message names the block, the record and its offset in bits, which `llvm-bcanalyzer -dump` helps to look up.
    on: bitcode
