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
  - {words: ptr, releases: "14", help: 'name the pointee, as in i8*, or give LLVM 14 the flag -opaque-pointers'}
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
  # A whole attribute is listed without its spaces.
  - {words: memory(none), help: write `readnone`}
  - {words: memory(read), help: write `readonly`}
  - {words: memory(write), help: write `writeonly`}
  - {words: memory(readwrite), help: leave it out}
  - {words: "memory(argmem:read)", help: write `argmemonly readonly`}
  - {words: "memory(argmem:write)", help: write `argmemonly writeonly`}
  - {words: "memory(argmem:readwrite)", help: write `argmemonly`}
  - {words: "memory(inaccessiblemem:read)", help: write `inaccessiblememonly readonly`}
  - {words: "memory(inaccessiblemem:write)", help: write `inaccessiblememonly writeonly`}
  - {words: "memory(inaccessiblemem:readwrite)", help: write `inaccessiblememonly`}
  - {words: "memory(argmem:read,inaccessiblemem:read)", help: write `inaccessiblemem_or_argmemonly readonly`}
  - {words: "memory(argmem:write,inaccessiblemem:write)", help: write `inaccessiblemem_or_argmemonly writeonly`}
  - {words: "memory(argmem:readwrite,inaccessiblemem:readwrite)", help: write `inaccessiblemem_or_argmemonly`}
  - {words: captures(none), help: write `nocapture`}

# What people mean by a word that no release has, where the nearest in spelling would mislead.
# Of opcodes, only those are offered that suit the type after the word.
meant:
  div: [sdiv, udiv, fdiv]
  rem: [srem, urem, frem]
  mod: [srem, urem, frem]
  cmp: [icmp, fcmp]
  shr: [lshr, ashr]
  sar: ashr
  neg: [sub, fneg]
  not: xor
  jmp: br
  goto: br
  return: ret
  gep: getelementptr
  DW_ATE_int: DW_ATE_signed
  DW_ATE_uint: DW_ATE_unsigned
  DW_ATE_char: DW_ATE_signed_char
  DW_ATE_bool: DW_ATE_boolean
  DW_ATE_double: DW_ATE_float
  DW_TAG_enum_type: DW_TAG_enumeration_type
  DW_TAG_function_type: DW_TAG_subroutine_type
