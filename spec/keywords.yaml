# The tokens of the text format. The other tables add their own words.

classes:
  end: the end of the file
  stop: nothing, once a statement has failed
  bad: a character that starts no token
  word: an unknown word
  label: a label
  local: a %name
  global: an @name
  comdat: a $name
  metadata-name: a !name
  metadata-number: a !number
  group: an attribute group
  summary: a summary entry
  string: a string
  integer: an integer
  float: a floating-point number
  integer-type: an integer type
  byte-type: a byte type

punctuation:
  equal: "="
  comma: ","
  star: "*"
  left-bracket: "["
  right-bracket: "]"
  left-brace: "{"
  right-brace: "}"
  less: "<"
  greater: ">"
  left-paren: "("
  right-paren: ")"
  bang: "!"
  bar: "|"
  colon: ":"
  hash: "#"
  ellipsis: "..."

# The words of irregular syntax, with the releases that have each.
words:
  # The top level
  define: all
  declare: all
  attributes: all
  target: all
  triple: all
  datalayout: all
  source_filename: all
  module: all
  asm: all
  deplibs: -12
  type: all
  opaque: all
  comdat: all
  uselistorder: all
  uselistorder_bb: -22
  distinct: all
  # Globals
  global: all
  constant: all
  alias: all
  ifunc: all
  thread_local: all
  externally_initialized: all
  section: all
  partition: 9-
  code_model: 18-
  align: all
  prefalign: 23-
  gc: all
  prefix: all
  prologue: all
  personality: all
  cc: all
  # Types
  x: all
  vscale: 9-
  addrspace: all
  ptr: 13,15-
  # Constants
  "true": all
  "false": all
  "null": all
  none: all
  undef: all
  poison: 12-
  zeroinitializer: all
  splat: 18-
  c: all
  blockaddress: all
  dso_local_equivalent: 12-
  no_cfi: 14-
  ptrauth: 19-
  inrange: all
  sideeffect: all
  alignstack: all
  inteldialect: all
  # Instructions
  syncscope: all
  catch: all
  filter: all

# What to write in the releases that lack a word.
advice:
  - {words: ptr, help: 'name the pointee, as in i8*'}
  - {words: poison, help: write undef}
  - {words: splat, help: list every element of the vector}
  - {words: x86_mmx, help: write <1 x i64>}
  - {words: noduplicates, help: write nodeduplicate}
  - {words: nodeduplicate, help: write noduplicates}
  - {words: fneg, help: 'subtract from -0.0 with fsub'}
  - {words: ptrtoaddr, help: write ptrtoint}
  - {words: [dbg_value, dbg_declare, dbg_label, dbg_assign], help: call the llvm.dbg intrinsic of the same name}
  - {words: [nneg, disjoint, samesign, nusw, dso_local, dso_preemptable], help: leave it out}
  - {words: captures, help: 'write `nocapture` for captures(none), and leave any other out'}
  - {words: memory, help: 'write `readnone`, `readonly`, `writeonly`, `argmemonly` or `inaccessiblememonly`'}
  - {words: range, help: attach !range to the call or the load}
  - {words: denormal_fpenv, help: 'write "denormal-fp-math"="preserve-sign" or the like'}
  - {words: null_pointer_is_valid, help: 'write "null-pointer-is-valid"="true"'}
  - {words: presplitcoroutine, help: 'write "coroutine.presplit"="0"'}
