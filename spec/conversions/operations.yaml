# What stands for an instruction or a call of an intrinsic in a release that lacks it. docs/spec.md explains the keys.
# Each `ir` and `reduce` is run on boundary values by tests/expansions_test.go.

# Instructions
- {op: fneg, flag: nnan, ir: "%r = fsub {0} {0: -0.0}, %0"}
- {op: fneg, type: ppc_fp128, ir: "%r = fsub {0} {0: -0.0}, %0"}
- op: fneg
  doc: A subtraction need not change the sign of a NaN.
  ir: |
    %a = bitcast {0} %0 to {int 0}
    %n = xor {int 0} %a, {int 0: min}
    %r = bitcast {int 0} %n to {0}
- {op: freeze, defined: true, returns: 0}
- op: freeze
  odd: true
  doc: Older code generators do not read back what they have stored of such a type.
  ir: |
    %w = zext {0} %0 to {round 0}
    %f = freeze {round 0} %w
    %r = trunc {round 0} %f to {0}
- op: freeze
  doc: What a volatile load gives is one value. A code generator may leave out the store of an undefined one, so a zero goes first.
  ir: |
    %cell = alloca {0}, {stack}
    store volatile {0} zeroinitializer, ptr {stack} %cell
    store volatile {0} %0, ptr {stack} %cell
    %r = load volatile {0}, ptr {stack} %cell
- {op: ptrtoaddr, becomes: ptrtoint}

# Hints
- {names: [experimental.noalias.scope.decl, fake.use, pseudoprobe, codeview.annotation], loses: call}
- {names: [expect.with.probability, ssa.copy], returns: 0, loses: call}
- {names: [allow.runtime.check, allow.ubsan.check], ir: "%r = or i1 true, true", loses: call}
- {names: is.constant, ir: "%r = or i1 false, false", loses: call}

# Other names
- {names: get.rounding, becomes: flt.rounds}
- {names: roundeven, becomes: nearbyint}
- {names: ubsantrap, becomes: trap, arguments: [], loses: argument}
- {names: [launder.invariant.group, strip.invariant.group], becomes: invariant.group.barrier}
- {names: stepvector, becomes: experimental.stepvector}
- {names: vector.reverse, becomes: experimental.vector.reverse, releases: 13-}
- {names: vector.splice, becomes: experimental.vector.splice}
- {names: vector.extract, becomes: experimental.vector.extract}
- {names: vector.insert, becomes: experimental.vector.insert}
- {names: vector.interleave2, becomes: experimental.vector.interleave2}
- {names: vector.deinterleave2, becomes: experimental.vector.deinterleave2}

# A coroutine may go on in another thread, and only the call keeps an address from being reused there.
- {names: threadlocal.address, returns: 0, outside: presplitcoroutine}

# Intrinsics that another release has under the same name, with another meaning
- names: ptrmask
  from: -17
  resized: true
  scalar: true
  doc: A mask of another width was filled up with zeros, or cut.
  ir: |
    %w = zext {1} %1 to i256
    %k = trunc i256 %w to {index 0}
    %r = call {0} @llvm.ptrmask({0} %0, {index 0} %k)
- {names: get.active.lane.mask, from: 11, refused: takes the number of turns and not the last one}
- {names: get.active.lane.mask, from: 12-, releases: 11, refused: takes the last turn and not their number}
- {names: [experimental.vector.reduce.fadd, experimental.vector.reduce.fmul], from: -8, releases: 9-, refused: does not ignore its first argument}

# Intrinsics that a release accepts, and cannot compile. The first entry below that has no `from` stands for them.
- {names: [minimum, maximum], on: x86, from: 17-, releases: 8-16}
- {names: [minimum, maximum], type: half, from: 17-, releases: 8-16}
- {names: [minimum, maximum, vector.reduce.fminimum, vector.reduce.fmaximum], on: [arm32, riscv, ppc32, ppc64], from: all, releases: 8-19}
- {names: [minimumnum, maximumnum], on: [arm32, arm64, ppc32, ppc64], from: 21-, releases: 20-21}
- {names: [minimumnum, maximumnum], type: fp128, from: 22-, releases: 20-21}
- {names: [smul.fix, umul.fix], on: [arm32, arm64, riscv, ppc32, ppc64], from: all, releases: 8-19}
- {names: [lround, llround, lrint, llrint], type: half, from: 18-, releases: 9-21}
- {names: [lrint, llrint], vector: true, from: 18-, releases: 9-17}
- {names: [lround, llround], vector: true, from: 20-, releases: 9-19}

# Calls of the functions that the code generator would have called
- names: ldexp
  on: amdgcn
  releases: -16
  scalar: true
  becomes: amdgcn.ldexp
- names: ldexp
  on: windows
  type: float
  scalar: true
  ir: |
    %w = fpext float %0 to double
    %d = call double @llvm.ldexp(double %w, {1} %1)
    %r = fptrunc double %d to float
- names: [tan, asin, acos, atan, sinh, cosh, tanh]
  on: i386 msvc-runtime
  type: float
  scalar: true
  ir: |
    %w = fpext float %0 to double
    %d = call double @llvm.{name}(double %w)
    %r = fptrunc double %d to float
- {names: atan2, on: i386 msvc-runtime, type: float, refused: has no function in this target's C library}
- names: [tan, asin, acos, atan, sinh, cosh, tanh, exp10]
  type: half
  scalar: true
  ir: |
    %w = fpext half %0 to float
    %d = call float @llvm.{name}(float %w)
    %r = fptrunc float %d to half
- {names: exp10, on: apple-system, function: "__exp10{f}"}
- {names: exp10, on: c-library -apple-system, function: "exp10{f}"}
- {names: exp10, on: c-library, ir: "%r = call {0} @llvm.pow({0} {0: 10.0}, {0} %0)"}
- {names: [tan, asin, acos, atan, atan2, sinh, cosh, tanh, ldexp], on: c-library, function: "{name}{f}"}
- names:
    [objc.autorelease, objc.autoreleasePoolPop, objc.autoreleasePoolPush, objc.autoreleaseReturnValue, objc.copyWeak,
     objc.destroyWeak, objc.initWeak, objc.loadWeak, objc.loadWeakRetained, objc.moveWeak, objc.release, objc.retain,
     objc.retainAutorelease, objc.retainAutoreleaseReturnValue, objc.retainAutoreleasedReturnValue, objc.retainBlock,
     objc.storeStrong, objc.storeWeak, objc.unsafeClaimAutoreleasedReturnValue, objc.retainedObject, objc.unretainedObject,
     objc.unretainedPointer]
  function: "objc_{name}"
- {names: objc.clang.arc.use, function: clang.arc.use}
- {names: objc.retain.autorelease, function: objc_retain_autorelease}
- {names: [objc.sync.enter, objc.sync.exit], function: "objc_sync_{name}"}
- {names: [objc.arc.annotation.topdown.bbstart, objc.arc.annotation.topdown.bbend], function: "objc_arc_annotation_topdown_{name}"}
- {names: [objc.arc.annotation.bottomup.bbstart, objc.arc.annotation.bottomup.bbend], function: "objc_arc_annotation_bottomup_{name}"}

# Other parameters
- {names: [lifetime.start, lifetime.end], count: 1, arguments: [i64 -1, 0]}
- {names: [lifetime.start, lifetime.end], count: 2, arguments: [1], on-allocas: true}
- {names: [memcpy, memmove], count: 4, arguments: [0, 1, 2, align 0 1, 3]}
- {names: [memcpy, memmove], count: 5, arguments: [0, 1, 2, 4], aligns: {by: 3, arguments: [0, 1]}}
- {names: memset, count: 4, arguments: [0, 1, 2, align 0, 3]}
- {names: memset, count: 5, arguments: [0, 1, 2, 4], aligns: {by: 3, arguments: 0}}
- {names: [masked.load, masked.gather], count: 3, arguments: [0, align 0, 1, 2]}
- {names: [masked.load, masked.gather], count: 4, arguments: [0, 2, 3], aligns: {by: 1, arguments: 0}}
- {names: [masked.store, masked.scatter], count: 3, arguments: [0, 1, align 1, 2]}
- {names: [masked.store, masked.scatter], count: 4, arguments: [0, 1, 3], aligns: {by: 2, arguments: 1}}
- {names: objectsize, count: 2, arguments: [0, 1, i1 0]}
- {names: objectsize, count: 3, arguments: [0, 1, 2, i1 0]}
- {names: objectsize, count: 4, arguments: [0, 1, 2], only-zero: 3}
- {names: [coro.end, coro.end.async], gives: 1}
- {names: coro.end, count: 3, arguments: [0, 1], only-zero: 2, releases: -17}
- {names: [ctlz, cttz], count: 1, arguments: [0, i1 0]}
- {names: [var.annotation, ptr.annotation], count: 5, arguments: [0, 1, 2, 3], releases: -11, loses: argument}

# Typed pointers whose pointee the signature does not give: the argument, and the operand whose type it points to.
- {names: masked.load, pointer: {argument: 0, to: 3}}
- {names: masked.store, pointer: {argument: 1, to: 0}}

# Integers
- names: smax
  ir: |
    %c = icmp sgt {0} %0, %1
    %r = select {bool 0} %c, {0} %0, {0} %1
- names: smin
  ir: |
    %c = icmp slt {0} %0, %1
    %r = select {bool 0} %c, {0} %0, {0} %1
- names: umax
  ir: |
    %c = icmp ugt {0} %0, %1
    %r = select {bool 0} %c, {0} %0, {0} %1
- names: umin
  ir: |
    %c = icmp ult {0} %0, %1
    %r = select {bool 0} %c, {0} %0, {0} %1
- names: abs
  ir: |
    %c = icmp slt {0} %0, {0: 0}
    %n = sub {0} {0: 0}, %0
    %r = select {bool 0} %c, {0} %n, {0} %0
- names: scmp
  ir: |
    %l = icmp slt {0} %0, %1
    %g = icmp sgt {0} %0, %1
    %z = zext {bool 0} %g to {r}
    %r = select {bool 0} %l, {r} {r: -1}, {r} %z
- names: ucmp
  ir: |
    %l = icmp ult {0} %0, %1
    %g = icmp ugt {0} %0, %1
    %z = zext {bool 0} %g to {r}
    %r = select {bool 0} %l, {r} {r: -1}, {r} %z
- names: fshl
  ir: |
    %n = urem {0} %2, {0: bits}
    %m = sub {0} {0: bits}, %n
    %k = urem {0} %m, {0: bits}
    %h = shl {0} %0, %n
    %l = lshr {0} %1, %k
    %o = or {0} %h, %l
    %c = icmp eq {0} %n, {0: 0}
    %r = select {bool 0} %c, {0} %0, {0} %o
- names: fshr
  ir: |
    %n = urem {0} %2, {0: bits}
    %m = sub {0} {0: bits}, %n
    %k = urem {0} %m, {0: bits}
    %h = shl {0} %0, %k
    %l = lshr {0} %1, %n
    %o = or {0} %h, %l
    %c = icmp eq {0} %n, {0: 0}
    %r = select {bool 0} %c, {0} %1, {0} %o
- names: uadd.sat
  ir: |
    %s = add {0} %0, %1
    %c = icmp ult {0} %s, %0
    %r = select {bool 0} %c, {0} {0: -1}, {0} %s
- names: usub.sat
  ir: |
    %s = sub {0} %0, %1
    %c = icmp ult {0} %0, %1
    %r = select {bool 0} %c, {0} {0: 0}, {0} %s
- names: sadd.sat
  ir: |
    %s = add {0} %0, %1
    %n = icmp slt {0} %1, {0: 0}
    %l = icmp slt {0} %s, %0
    %o = xor {bool 0} %n, %l
    %e = select {bool 0} %n, {0} {0: min}, {0} {0: max}
    %r = select {bool 0} %o, {0} %e, {0} %s
- names: ssub.sat
  ir: |
    %s = sub {0} %0, %1
    %n = icmp slt {0} %1, {0: 0}
    %g = icmp sgt {0} %s, %0
    %o = xor {bool 0} %n, %g
    %e = select {bool 0} %n, {0} {0: max}, {0} {0: min}
    %r = select {bool 0} %o, {0} %e, {0} %s
- names: ushl.sat
  ir: |
    %s = shl {0} %0, %1
    %b = lshr {0} %s, %1
    %c = icmp eq {0} %b, %0
    %r = select {bool 0} %c, {0} %s, {0} {0: -1}
- names: sshl.sat
  ir: |
    %s = shl {0} %0, %1
    %b = ashr {0} %s, %1
    %c = icmp eq {0} %b, %0
    %n = icmp slt {0} %0, {0: 0}
    %e = select {bool 0} %n, {0} {0: min}, {0} {0: max}
    %r = select {bool 0} %c, {0} %s, {0} %e
- names: uadd.with.overflow
  ir: |
    %s = add {0} %0, %1
    %o = icmp ult {0} %s, %0
    %p = insertvalue {r} undef, {0} %s, 0
    %r = insertvalue {r} %p, {bool 0} %o, 1
- names: usub.with.overflow
  ir: |
    %s = sub {0} %0, %1
    %o = icmp ult {0} %0, %1
    %p = insertvalue {r} undef, {0} %s, 0
    %r = insertvalue {r} %p, {bool 0} %o, 1
- names: sadd.with.overflow
  ir: |
    %s = add {0} %0, %1
    %n = icmp slt {0} %1, {0: 0}
    %l = icmp slt {0} %s, %0
    %o = xor {bool 0} %n, %l
    %p = insertvalue {r} undef, {0} %s, 0
    %r = insertvalue {r} %p, {bool 0} %o, 1
- names: ssub.with.overflow
  ir: |
    %s = sub {0} %0, %1
    %n = icmp slt {0} %1, {0: 0}
    %g = icmp sgt {0} %s, %0
    %o = xor {bool 0} %n, %g
    %p = insertvalue {r} undef, {0} %s, 0
    %r = insertvalue {r} %p, {bool 0} %o, 1
- names: umul.with.overflow
  ir: |
    %a = zext {0} %0 to {wide 0}
    %b = zext {0} %1 to {wide 0}
    %w = mul {wide 0} %a, %b
    %s = trunc {wide 0} %w to {0}
    %x = zext {0} %s to {wide 0}
    %o = icmp ne {wide 0} %w, %x
    %p = insertvalue {r} undef, {0} %s, 0
    %r = insertvalue {r} %p, {bool 0} %o, 1
- names: smul.with.overflow
  ir: |
    %a = sext {0} %0 to {wide 0}
    %b = sext {0} %1 to {wide 0}
    %w = mul {wide 0} %a, %b
    %s = trunc {wide 0} %w to {0}
    %x = sext {0} %s to {wide 0}
    %o = icmp ne {wide 0} %w, %x
    %p = insertvalue {r} undef, {0} %s, 0
    %r = insertvalue {r} %p, {bool 0} %o, 1
- names: umul.fix
  ir: |
    %a = zext {0} %0 to {wide 0}
    %b = zext {0} %1 to {wide 0}
    %w = mul {wide 0} %a, %b
    %s = lshr {wide 0} %w, {wide 0: argument 2}
    %r = trunc {wide 0} %s to {0}
- names: smul.fix
  ir: |
    %a = sext {0} %0 to {wide 0}
    %b = sext {0} %1 to {wide 0}
    %w = mul {wide 0} %a, %b
    %s = ashr {wide 0} %w, {wide 0: argument 2}
    %r = trunc {wide 0} %s to {0}
- names: ptrmask
  scalar: true
  ir: |
    %a = ptrtoint {0} %0 to {1}
    %m = and {1} %a, %1
    %d = sub {1} %m, %a
    %r = getelementptr i8, {0} %0, {1} %d

# Floating point
- names: [fptosi.sat, fptoui.sat]
  type: half
  doc: The bounds of most integers are beyond a half.
  ir: |
    %w = fpext {0} %0 to {float 0}
    %r = call {r} @llvm.{name}({float 0} %w)
- names: fptosi.sat
  ir: |
    %low = sitofp {r} {r: min} to {0}
    %high = fsub {0} {0: -0.0}, %low
    %under = fcmp ole {0} %0, %low
    %over = fcmp oge {0} %0, %high
    %nan = fcmp uno {0} %0, %0
    %i = fptosi {0} %0 to {r}
    %a = select {bool 0} %under, {r} {r: min}, {r} %i
    %b = select {bool 0} %over, {r} {r: max}, {r} %a
    %r = select {bool 0} %nan, {r} {r: 0}, {r} %b
- names: fptoui.sat
  ir: |
    %half = uitofp {r} {r: min} to {0}
    %high = fadd {0} %half, %half
    %under = fcmp ule {0} %0, {0: 0.0}
    %over = fcmp oge {0} %0, %high
    %i = fptoui {0} %0 to {r}
    %a = select {bool 0} %under, {r} {r: 0}, {r} %i
    %r = select {bool 0} %over, {r} {r: -1}, {r} %a
- names: [lround, llround]
  ir: |
    %w = call {0} @llvm.round({0} %0)
    %i = fptosi {0} %w to {r}
    %r = freeze {r} %i
- names: [lrint, llrint]
  ir: |
    %w = call {0} @llvm.rint({0} %0)
    %i = fptosi {0} %w to {r}
    %r = freeze {r} %i
- names: minimum
  ieee: true
  ir: |
    %a = bitcast {0} %0 to {int 0}
    %n = icmp slt {int 0} %a, {int 0: 0}
    %e = fcmp oeq {0} %0, %1
    %l = fcmp olt {0} %0, %1
    %c = select {bool 0} %e, {bool 0} %n, {bool 0} %l
    %m = select {bool 0} %c, {0} %0, {0} %1
    %u = fcmp uno {0} %0, %1
    %r = select {bool 0} %u, {0} {0: +qnan}, {0} %m
- names: maximum
  ieee: true
  ir: |
    %a = bitcast {0} %0 to {int 0}
    %p = icmp sge {int 0} %a, {int 0: 0}
    %e = fcmp oeq {0} %0, %1
    %g = fcmp ogt {0} %0, %1
    %c = select {bool 0} %e, {bool 0} %p, {bool 0} %g
    %m = select {bool 0} %c, {0} %0, {0} %1
    %u = fcmp uno {0} %0, %1
    %r = select {bool 0} %u, {0} {0: +qnan}, {0} %m
- names: minimumnum
  ir: |
    %u = fcmp uno {0} %0, %0
    %a = select {bool 0} %u, {0} %1, {0} %0
    %v = fcmp uno {0} %1, %1
    %b = select {bool 0} %v, {0} %0, {0} %1
    %r = call {0} @llvm.minimum({0} %a, {0} %b)
- names: maximumnum
  ir: |
    %u = fcmp uno {0} %0, %0
    %a = select {bool 0} %u, {0} %1, {0} %0
    %v = fcmp uno {0} %1, %1
    %b = select {bool 0} %v, {0} %0, {0} %1
    %r = call {0} @llvm.maximum({0} %a, {0} %b)
- names: is.fpclass
  ieee: true
  doc: The class has the bit that the enum FloatClass gives it. The lowest bit of infinity is the least normal number.
  ir: |
    %bits = bitcast {0} %0 to {int 0}
    %size = and {int 0} %bits, {int 0: max}
    %inf = bitcast {0} {0: +inf} to {int 0}
    %qnan = bitcast {0} {0: +qnan} to {int 0}
    %minus = sub {int 0} {int 0: 0}, %inf
    %least = and {int 0} %inf, %minus
    %isZero = icmp eq {int 0} %size, {int 0: 0}
    %isSub = icmp ult {int 0} %size, %least
    %isNorm = icmp ult {int 0} %size, %inf
    %isNaN = icmp ugt {int 0} %size, %inf
    %isQuiet = icmp uge {int 0} %size, %qnan
    %isNegative = icmp slt {int 0} %bits, {int 0: 0}
    %a = select {bool 0} %isNorm, {int 0} {int 0: 2}, {int 0} {int 0: 3}
    %b = select {bool 0} %isSub, {int 0} {int 0: 1}, {int 0} %a
    %step = select {bool 0} %isZero, {int 0} {int 0: 0}, {int 0} %b
    %down = lshr {int 0} {int 0: 32}, %step
    %up = shl {int 0} {int 0: 64}, %step
    %number = select {bool 0} %isNegative, {int 0} %down, {int 0} %up
    %nan = select {bool 0} %isQuiet, {int 0} {int 0: 2}, {int 0} {int 0: 1}
    %class = select {bool 0} %isNaN, {int 0} %nan, {int 0} %number
    %hit = and {int 0} %class, {int 0: argument 1}
    %r = icmp ne {int 0} %hit, {int 0: 0}

# Reductions, from the first lane to the last
- {names: vector.reduce.add, reduce: "add {r} %x, %y"}
- {names: vector.reduce.mul, reduce: "mul {r} %x, %y"}
- {names: vector.reduce.and, reduce: "and {r} %x, %y"}
- {names: vector.reduce.or, reduce: "or {r} %x, %y"}
- {names: vector.reduce.xor, reduce: "xor {r} %x, %y"}
- {names: vector.reduce.fadd, reduce: "fadd {r} %x, %y"}
- {names: vector.reduce.fmul, reduce: "fmul {r} %x, %y"}
- {names: vector.reduce.smax, reduce: "call {r} @llvm.smax({r} %x, {r} %y)"}
- {names: vector.reduce.smin, reduce: "call {r} @llvm.smin({r} %x, {r} %y)"}
- {names: vector.reduce.umax, reduce: "call {r} @llvm.umax({r} %x, {r} %y)"}
- {names: vector.reduce.umin, reduce: "call {r} @llvm.umin({r} %x, {r} %y)"}
- {names: vector.reduce.fmax, reduce: "call {r} @llvm.maxnum({r} %x, {r} %y)"}
- {names: vector.reduce.fmin, reduce: "call {r} @llvm.minnum({r} %x, {r} %y)"}
- {names: vector.reduce.fmaximum, reduce: "call {r} @llvm.maximum({r} %x, {r} %y)"}
- {names: vector.reduce.fminimum, reduce: "call {r} @llvm.minimum({r} %x, {r} %y)"}
