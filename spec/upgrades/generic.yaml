# What auto-upgrade rewrites; docs/spec.md describes the notation.
- names:
    all: stackprotectorcheck
    23-: lifetime.start.i64 lifetime.end.i64 convert.from.fp16.* convert.to.fp16.*
- {becomes: experimental.vector.reduce.v2.fadd, names: {9-11: experimental.vector.reduce.fadd.*}}
- {becomes: experimental.vector.reduce.v2.fmul, names: {9-11: experimental.vector.reduce.fmul.*}}
- {becomes: get.rounding, names: {16-: flt.rounds}}
- {becomes: launder.invariant.group, names: {7-: invariant.group.barrier.*}}
- {becomes: stepvector, names: {20-: experimental.stepvector.*}}
- {becomes: vector.deinterleave2, names: {19-: experimental.vector.deinterleave2.*}}
- {becomes: vector.extract, names: {15-: experimental.vector.extract.*}}
- {becomes: vector.insert, names: {15-: experimental.vector.insert.*}}
- {becomes: vector.interleave2, names: {19-: experimental.vector.interleave2.*}}
- {becomes: vector.partial.reduce.add, names: {22-: experimental.vector.partial.reduce.add.*}}
- {becomes: vector.reduce.add, names: {12-: experimental.vector.reduce.add.*}}
- {becomes: vector.reduce.and, names: {12-: experimental.vector.reduce.and.*}}
- {becomes: vector.reduce.fadd, names: {12-: experimental.vector.reduce.v2.fadd.*}}
- {becomes: vector.reduce.fmax, names: {12-: experimental.vector.reduce.fmax.*}}
- {becomes: vector.reduce.fmin, names: {12-: experimental.vector.reduce.fmin.*}}
- {becomes: vector.reduce.fmul, names: {12-: experimental.vector.reduce.v2.fmul.*}}
- {becomes: vector.reduce.mul, names: {12-: experimental.vector.reduce.mul.*}}
- {becomes: vector.reduce.or, names: {12-: experimental.vector.reduce.or.*}}
- {becomes: vector.reduce.smax, names: {12-: experimental.vector.reduce.smax.*}}
- {becomes: vector.reduce.smin, names: {12-: experimental.vector.reduce.smin.*}}
- {becomes: vector.reduce.umax, names: {12-: experimental.vector.reduce.umax.*}}
- {becomes: vector.reduce.umin, names: {12-: experimental.vector.reduce.umin.*}}
- {becomes: vector.reduce.xor, names: {12-: experimental.vector.reduce.xor.*}}
- {becomes: vector.reverse, names: {19-: experimental.vector.reverse.*}}
- {becomes: vector.splice, names: {19-21: experimental.vector.splice.*}}
- signature: any(vector) <- same(0) same(0) any
  names: {22-: experimental.vector.splice.* vector.splice.*}
- doc: Calls become debug records before any signature is checked.
  names:
    19-: dbg.value dbg.declare dbg.label dbg.assign
- {becomes: dbg.value, signature: void <- metadata metadata metadata, names: {17-: dbg.addr}}
- doc: One of another type is dropped with its calls.
  names: {19-: dbg.addr}
- signature: void <- metadata any metadata metadata
  names: {6-18: dbg.value}
- signature: any(int) <- same(0)
  attributes: nounwind speculatable
  names: {all: ctlz.+ cttz.+}
- {signature: "any(pointer,scalar) <-", names: {22-: thread.pointer}}
- signature: any(int) <- any(pointer,scalar) i1
  names: {-8: objectsize.+}
- signature: any(int) <- any(pointer,scalar) i1 i1 i1
  names: {-8: objectsize.+}
- signature: any(int) <- any(pointer,scalar) immarg(i1)
  names: {9-: objectsize.+}
- signature: any(int) <- any(pointer,scalar) immarg(i1) immarg(i1)
  names: {9-: objectsize.+}
- signature: void <- any(pointer,scalar) any(pointer,scalar) any(int) any i1
  names: {7-8: memcpy.+ memmove.+}
- signature: any <- any(pointer,scalar) any(pointer,scalar) any(int) any immarg(i1)
  keeps: attributes 15-
  names: {9-: memcpy.+ memmove.+}
- signature: void <- any(pointer,scalar) i8 any(int) any i1
  names: {7-8: memset.+}
- signature: any <- any(pointer,scalar) i8 any(int) any immarg(i1)
  keeps: attributes 15-
  names: {9-: memset.+}
- signature: any(pointer,scalar) <- same(0) any(pointer,scalar) same(1) i32
  names: {12-: ptr.annotation.*}
- signature: any <- any(pointer,scalar) any(pointer,scalar) same(2) i32
  names: {12-: var.annotation.*}
- signature: any <- ptr i1
  names: {18-: coro.end}
- signature: any <- any any(pointer,scalar)
  names: {22-: lifetime.start.* lifetime.end.*}
- signature: any(vector) <- any(pointer,scalar) any lanes(0,i1) same(0)
  keeps: [tail, attachments]
  names: {22-: masked.load.*}
- signature: any(vector) <- tolanes(0) any lanes(0,i1) same(0)
  keeps: [tail, attachments]
  names: {22-: masked.gather.*}
- signature: any <- any(vector) any(pointer,scalar) any lanes(1,i1)
  keeps: [tail, attachments]
  names: {22-: masked.store.*}
- signature: any <- any(vector) tolanes(1) any lanes(1,i1)
  keeps: [tail, attachments]
  names: {22-: masked.scatter.*}
- signature: any(vector) <- any(pointer,scalar) immarg(i32) lanes(0,i1) same(0)
  keeps: attachments 13-
  names: {9-17: masked.load.*}
- signature: any(vector) <- tolanes(0) immarg(i32) lanes(0,i1) same(0)
  keeps: attachments 13-
  names: {9-17: masked.gather.*}
- signature: void <- any(vector) any(pointer,scalar) immarg(i32) lanes(0,i1)
  keeps: attachments 13-
  names: {9-17: masked.store.*}
- signature: void <- any(vector) tolanes(0) immarg(i32) lanes(0,i1)
  keeps: attachments 13-
  names: {9-17: masked.scatter.*}
- signature: ptr(0,struct) <- immarg(i64) any(pointer,scalar)
  names: {9-17: invariant.start.*}
- signature: void <- ptr(0,struct) immarg(i64) any(pointer,scalar)
  names: {9-17: invariant.end.*}
- signature: any(vector) <- any(pointer,scalar) i32 lanes(0,i1) same(0)
  names: {-8: masked.load.*}
- signature: any(vector) <- tolanes(0) i32 lanes(0,i1) same(0)
  names: {-8: masked.gather.*}
- signature: void <- any(vector) any(pointer,scalar) i32 lanes(0,i1)
  names: {-8: masked.store.*}
- signature: void <- any(vector) tolanes(0) i32 lanes(0,i1)
  names: {-8: masked.scatter.*}
