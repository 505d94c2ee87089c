# Written by gen/import; docs/spec.md describes the notation.
- signature: i32 <- any any i64
  attributes: nounwind
  names:
    11: bpf.btf.type.id
- signature: i64 <- i32 i64
  attributes: nounwind
  names:
    12-: bpf.btf.type.id
- signature: i1 <- i32 any(int) any(int)
  attributes: nounwind
  names:
    14-: bpf.compare
- signature: any <- ptr immarg(i1) immarg(i8) immarg(i8) immarg(i8) immarg(i1) ...
  attributes: nounwind
  names:
    18-: bpf.getelementptr.and.load
- signature: void <- any ptr immarg(i1) immarg(i8) immarg(i8) immarg(i8) immarg(i1) ...
  attributes: nounwind
  names:
    18-: bpf.getelementptr.and.store
- signature: i64 <- ptr i64
  attributes: nounwind
  names:
    all: bpf.load.byte bpf.load.half bpf.load.word
- signature: any <- i32 any
  attributes: nounwind
  names:
    12-: bpf.passthrough
- signature: i64 <- i32 ptr i64
  attributes: nounwind
  names:
    12-: bpf.preserve.enum.value
- signature: i32 <- any(pointer,scalar) immarg(i64)
  attributes: nounwind
  names:
    10-: bpf.preserve.field.info
- signature: i32 <- i32 i64
  attributes: nounwind
  names:
    12-: bpf.preserve.type.info
- signature: i64 <- i64 i64
  attributes: nounwind
  names:
    all: bpf.pseudo
