# What LLVM removes from a module when it throws the debug info away.

- enum: DebugAttachment
  what: an attachment that is part of the debug info
  spelt: word
  prefix: Stripped
  values:
    dbg: 1
    heapallocsite: {code: 2, releases: 13-}
    DIAssignID: {code: 3, releases: 16-}
